/* Aseprite's blend modes, in its own 8-bit arithmetic on straight alpha. */

#pragma once

#include <glib.h>

#include "ninefold.h"

/* As numbered in the file. */
typedef enum
{
  NF_ASE_NORMAL,
  NF_ASE_MULTIPLY,
  NF_ASE_SCREEN,
  NF_ASE_OVERLAY,
  NF_ASE_DARKEN,
  NF_ASE_LIGHTEN,
  NF_ASE_DODGE,
  NF_ASE_BURN,
  NF_ASE_HARD_LIGHT,
  NF_ASE_SOFT_LIGHT,
  NF_ASE_DIFFERENCE,
  NF_ASE_EXCLUSION,
  NF_ASE_HUE,
  NF_ASE_SATURATION,
  NF_ASE_COLOR,
  NF_ASE_LUMINOSITY,
  NF_ASE_ADDITION,
  NF_ASE_SUBTRACT,
  NF_ASE_DIVIDE,
  NF_ASE_N_MODES,
} NfAseMode;

/* `a * b / 255`, rounded. */
int nf_ase_multiply (int a, int b);

/* Lays `count` pixels of `source` on `backdrop`, at an `opacity` from 0 to 255. */
void
nf_ase_blend (NfColor *backdrop, const NfColor *source, int count, NfAseMode mode, int opacity);
