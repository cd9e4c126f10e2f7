/* What the checks share: one axis of a slice, and detection's analysis of it. */

#pragma once

#include "doc/check/check.h"
#include "doc/detect/borders/analysis.h"

typedef struct
{
  const NfImage *image;
  const NfSlice *slice;
  NfDirection along;
  const NfAnalysis *analysis; /* of the slice's whole rectangle */
} NfCheckAxis;

/* Each check adds what it finds to `findings`. This one takes both axes. */
void nf_check_corners (const NfCheckAxis axes[2], GArray *findings);
void nf_check_ornament (const NfCheckAxis *axis, GArray *findings);
void nf_check_fills (const NfCheckAxis *axis, GArray *findings);

/* Spans are the parts of the middle between its pins. */
int nf_count_spans (const NfSlice *slice, NfDirection along);
NfBand nf_get_span (const NfSlice *slice, NfDirection along, int index);
void nf_set_span (NfSlice *slice, NfDirection along, int index, NfBand span);

/* All the lines between the two guides. */
NfBand nf_get_middle (const NfSlice *slice, NfDirection along);

/* Marks `rect`, unless it is empty or the finding has all the marks it can hold. */
void nf_finding_mark (NfFinding *self, NfRect rect);

/* Adds the finding to `findings` if anything was marked. */
void nf_finding_report (const NfFinding *self, GArray *findings);
