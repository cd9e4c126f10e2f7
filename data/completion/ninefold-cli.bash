# shellcheck shell=bash

_ninefold_cli() {
  local -r script=${BASH_SOURCE[0]%/*}/../../ninefold/candidates.sh line=${COMP_LINE:0:COMP_POINT}
  local -a words
  local candidates word

  # COMP_WORDS would split “--to=css” in three.
  IFS=$' \t' read -ra words <<<"$line"
  [[ $line != *[[:blank:]] ]] || words+=('')
  COMPREPLY=()
  if ! candidates=$(sh "$script" "${1/#\~\//$HOME/}" "${words[@]:1}"); then
    compopt -o default
    return
  fi
  while IFS=$'\t' read -r word _; do
    [[ -z $word || $word != "${words[-1]}"* ]] || COMPREPLY+=("$2${word#"${words[-1]}"}")
  done <<<"$candidates"
}

complete -F _ninefold_cli ninefold-cli
