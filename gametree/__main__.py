from gametree.cli import main

main()
