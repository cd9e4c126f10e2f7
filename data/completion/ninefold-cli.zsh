#compdef ninefold-cli

local script=${functions_source[_ninefold-cli]:A:h}/../../ninefold/candidates.sh output
local -a candidates

if output=$(sh $script ${~words[1]} "${(@Q)words[2,CURRENT]}"); then
  candidates=(${${(f)output}/$'\t'/:})
  _describe argument candidates
else
  compset -P '--[a-z-]##='
  _files
fi
