# Usage: sh candidates.sh PROGRAM [WORD...] CURRENT
#
# Prints what may stand in place of CURRENT on a ninefold-cli command line, each as a word, a tab and
# a description. Fails where a file name is wanted. Commands, options and targets come from --help.
# shellcheck shell=sh

program=$1
shift
previous='' current=''
for word; do
  previous=$current current=$word
done

commands() {
  "$program" --help | awk '/^  [a-z]+ / { name = $1; sub(/^ +[a-z]+ +/, ""); print name "\t" $0 }'
}

options() {
  "$program" "$1" --help 2>/dev/null | awk '/^  -/ && match($0, /--[a-z0-9-]+/) {
    name = substr($0, RSTART, RLENGTH)
    sub(/^ +(-., )?--[^ ]+ +/, "")
    print name "\t" $0
  }'
}

# values COMMAND OPTION
values() {
  case $(LC_ALL=C "$program" "$1" --help 2>/dev/null | sed -n "s/^  \(-., \)\{0,1\}$2=//p") in
    '') return 1 ;;
    TARGET*) LC_ALL=C "$program" export --help | sed -n 's/^Targets: //p' | tr -s ', ' '\n' ;;
    MODE*) printf '%s\n' stretch tile round mirror ;;
    FOLDER* | DOC* | OUT*) return 1 ;;
  esac
}

is_option() {
  expr "x$1" : 'x--[a-z0-9-]*$' >/dev/null
}

if [ $# -le 1 ]; then
  case $current in
    -*) printf '%s\n' --help --version ;;
    *) commands ;;
  esac
elif is_option "${current%%=*}" && [ "${current%%=*}" != "$current" ]; then
  words=$(values "$1" "${current%%=*}") && printf '%s\n' "$words" | sed "/./s/^/${current%%=*}=/"
elif [ "${current#-}" != "$current" ]; then
  options "$1"
else
  is_option "$previous" && values "$1" "$previous"
fi
