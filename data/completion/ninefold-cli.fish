function __ninefold_cli_candidates
    set -l folder (string replace -r '/[^/]*$' '' (functions --details __ninefold_cli_candidates))
    set -l current (commandline -ct)
    set -l words (commandline -opc | string replace -r '^~/' $HOME/)
    sh $folder/../../ninefold/candidates.sh $words "$current"
end

complete -c ninefold-cli -n '__ninefold_cli_candidates >/dev/null' -f -a '(__ninefold_cli_candidates)'
