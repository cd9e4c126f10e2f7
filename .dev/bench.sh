# `./dev bench`: Ninefold beside its peers.

readonly -a BENCH_PACKAGES=(aapt g++ qt6-base-dev qt6-qpa-plugins time)
readonly -a BENCH_PARTS=(core cli)

# Only the results, which are Markdown, go to standard output.
command_bench() {
  local -a parts=("$@")
  local -r folder=$root/build-bench
  local part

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
    meson compile -C "$folder" "${parts[@]/#/bench-}"
  } >&2
  for part in "${parts[@]}"; do
    LC_ALL=C.UTF-8 "$folder/tests/bench/bench-$part"
    echo
  done
}
