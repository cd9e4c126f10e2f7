# `./dev bench`: Ninefold beside its peers.

readonly -a BENCH_PACKAGES=(aapt g++ qt6-base-dev qt6-qpa-plugins time)
readonly -a BENCH_PARTS=(core editor cli)

# read_processor FIELD
read_processor() {
  sed -n "/^$1[[:space:]]*:/{s/.*: //p;q}" /proc/cpuinfo
}

# ARM's processors have an implementer and a part in place of a family and a model.
describe_machine() {
  local -r name=$(read_processor 'model name')
  local -r family=$(read_processor '\(cpu family\|CPU implementer\)')
  local -r model=$(read_processor '\(model\|CPU part\)')
  local -r system=$(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release)

  echo "Measured on $(nproc) cores of ${name:-$(uname -m)} (family $family, model $model)," \
    "with $system and $(cc --version | sed 1q)."
}

# Only the results, which are Markdown, go to standard output.
command_bench() {
  local -a parts=("$@")
  local -r folder=$root/build-bench
  local part results=

  (($# > 0)) || parts=("${BENCH_PARTS[@]}")
  for part in "${parts[@]}"; do
    if [[ " ${BENCH_PARTS[*]} " != *" $part "* ]]; then
      echo "There is no benchmark named $part; choose from: ${BENCH_PARTS[*]}" >&2
      exit 2
    fi
  done
  {
    require "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${BENCH_PACKAGES[@]}"
    install_sdl3
    configure build-bench
    ninja -C "$folder" "${parts[@]/#/tests/bench/bench-}"
  } >&2
  for part in "${parts[@]}"; do
    echo "Measuring: $part" >&2
    results+=$(LC_ALL=C.UTF-8 "$folder/tests/bench/bench-$part")$'\n'
  done
  describe_machine
  printf '\n| Measure | Result | Target |\n|---|---|---|\n'
  printf %s "$results" | sed -n 's/^!//p'
  printf %s "$results" | sed '/^!/d'
}
