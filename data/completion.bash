# Bash completion for wyrm and wyrm-cli. Commands and options come from the program's own help.
# shellcheck shell=bash

_wyrm() {
  local word=$2 words
  case $3 in
    --tv) words='ntsc pal pal60 secam' ;;
    --method) words='rotate flickersort repossess fair' ;;
    --format) words='dasm rom rom-source png gif sheet bb bb-demo bb-score titlescreen c ca65 motion gpl' ;;
    --kind) words='players wide playfield' ;;
    --flicker) words='raw mixed' ;;
    --keep) words='document game' ;;
    --order) words='top bottom' ;;
    *wyrm-cli) words=$(LC_ALL=C "$1" --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p') ;;
    *)
      [[ $word == -* ]] || return
      words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o -e '--[a-z][a-z-]*')
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _wyrm wyrm wyrm-cli
