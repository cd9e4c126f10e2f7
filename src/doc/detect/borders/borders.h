/* Finds where a piece of art can grow. `image` must contain `rect`. */

#pragma once

#include "doc/detect/borders/analysis.h"

typedef struct
{
  NfSlice slice; /* its rectangle, border, fills and pins */
  gboolean plain, sure;
  float cost;
} NfAnswer;

/* An array of NfAnswer, the best first: sliced, plain, and perhaps other ways to slice it. */
GArray *
nf_rank_borders (const NfImage *image, NfRect rect, const NfWeights *weights, gboolean with_rivals);
NfAnswer nf_detect_borders (const NfImage *image, NfRect rect);
