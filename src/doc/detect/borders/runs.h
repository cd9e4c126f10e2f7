/* Runs: stretches of lines that could be made longer without the eye noticing. */

#pragma once

#include "doc/detect/borders/lines.h"

typedef struct
{
  NfBand band;
  int period; /* 1 where the lines are flat or change smoothly, and 0 for no run */
} NfRun;

/* How far two lines may differ and count as one: more in grainy art and in steep gradients. */
int nf_find_tolerance (const NfLines *lines);

/* An array of NfRun: the smooth runs in order, then the patterns that repeat at least twice. */
GArray *nf_find_runs (const NfLines *lines, int tolerance);

/* The pattern among `runs` that covers the most of `band`, if any does. */
NfRun nf_pick_pattern (const GArray *runs, NfBand band);
