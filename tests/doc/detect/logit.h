/* Fits the weights of a linear cost, so that the right options of each case become the likeliest.
 */

#pragma once

#include "doc/detect/borders/weights.h"

#include <glib.h>

typedef struct
{
  float terms[NF_N_TERMS];
  gboolean is_right;
} Option;

typedef struct
{
  GArray *options; /* of Option: some right and some wrong */
  double weight;
} Case;

/* Conditional logistic regression on an array of Case, by the first `count` terms. `ridge` pulls
 * the weights to 0. */
void logit_fit (const GArray *cases, int count, double ridge, float *weights);
