/* Tells a picture, which any guide would distort, from a panel with little or no straight edge. */

#pragma once

#include "doc/detect/borders/axis-analysis.h"

typedef enum
{
  NF_NO_ICON,
  NF_MAYBE_ICON,
  NF_ICON,
} NfIconVerdict;

/* Takes the readings that nf_analyze_axes made. */
NfIconVerdict nf_judge_icon (const NfAxisAnalysis *across, const NfAxisAnalysis *down);
