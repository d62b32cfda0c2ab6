// The symmetry bench: any marks, and their eight images.

mount("bench", (host) => {
  const size = 168;
  let marks = boardAfter([1, 2]);
  const board = new PlayBoard((square) =>
    show(place(marks, square, "XO."[".XO".indexOf(marks[square - 1])]))
  );
  const images = html("div", { class: "boards" });
  const status = statusLine();
  const tools = { "Turn": "quarter turn right", "Mirror": "left-right mirror" };
  const buttons = Object.entries(tools).flatMap(([text, name]) =>
    DATA.symmetries.filter((symmetry) => symmetry.name === name)
      .map((symmetry) => button(text, () => show(imageOf(marks, symmetry))))
  );
  const clear = button("Clear", () => show(EMPTY_BOARD));
  const hint = html("p", { class: "hint" }, "Pick a square to change it: X, then O, then empty.");
  const beside = html("div", { class: "beside" }, board.element, images);
  fill(host, beside, controls(...buttons, clear), status, hint);
  show(marks);

  /** @param {string} next */
  function show(next) {
    marks = next;
    board.show(size, boardArt(marks, size));
    board.label(marks, SQUARES);
    const all = DATA.symmetries.map((symmetry) => imageOf(marks, symmetry));
    const different = [...new Set(all)];
    const captioned = all.map((image, index) => {
      const group = html("strong", {}, letter(different.indexOf(image)));
      const card = captionedBoard(image, 56, group, DATA.symmetries[index].name);
      card.firstElementChild?.classList.toggle("same", image === marks);
      return card;
    });
    fill(images, ...captioned);
    const kept = DATA.symmetries.filter((_, index) => index && all[index] === marks);
    const unchanged = kept.length === all.length - 1
      ? "No turn or mirror changes yours."
      : kept.length
      ? `Yours is unchanged by the ${listed(kept.map((symmetry) => symmetry.name))}.`
      : "Every turn and every mirror changes yours.";
    const total = html("strong", {}, `${counted(different.length, "different board")}.`);
    fill(status, total, ` Images with the same letter coincide. ${unchanged}`);
  }
});
