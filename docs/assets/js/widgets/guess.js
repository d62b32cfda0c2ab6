// The reader's guess at the number of games, kept beside the answer.

mount("guess", (host) => {
  const answer = lookUp(EMPTY_BOARD).games;
  const input = html("input", { type: "text", inputmode: "numeric", "aria-label": "Your guess" });
  const status = statusLine();
  const form = html(
    "form",
    { class: "controls" },
    input,
    html("button", { class: "primary" }, "Keep my guess"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const digits = input.value.trim().replace(/[\s,.'](?=\d{3})/g, "");
    if (!/^[1-9]\d{0,14}$/.test(digits)) {
      fill(status, "Type a whole number, such as 5000.");
      return;
    }
    const guess = Number(digits), times = Math.max(guess / answer, answer / guess);
    const verdict = guess === answer
      ? "That is exactly right."
      : times < 2
      ? "That is within a factor of two."
      : `That is about ${grouped(Math.round(times))} times too ${guess < answer ? "few" : "many"}.`;
    fill(
      status,
      `Your guess is ${counted(guess, "game")}. Read on: you will find it beside the answer.`,
    );
    mount("guess-result", (result) => {
      const words = `You guessed ${counted(guess, "game")}, and there are ${
        grouped(answer)
      }. ${verdict}`;
      fill(result, html("p", {}, words));
    });
  });
  fill(
    host,
    html("p", {}, html("strong", {}, "How many different games are there?")),
    form,
    status,
  );
});
