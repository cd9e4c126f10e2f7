#include "doc/check/check-axis.h"

#include "doc/model/slice-ops.h"

NfBand
nf_get_middle (const NfSlice *slice, NfDirection along)
{
  const NfProfile profile = nf_profile_get (slice, along);

  return (NfBand){ profile.border[0], profile.length - profile.border[1] };
}

int
nf_count_spans (const NfSlice *slice, NfDirection along)
{
  return nf_band_length (nf_get_middle (slice, along)) > 0
           ? nf_profile_get (slice, along).pins.count + 1
           : 0;
}

NfBand
nf_get_span (const NfSlice *slice, NfDirection along, int index)
{
  const NfBands pins = nf_profile_get (slice, along).pins;

  return nf_span_between (nf_get_middle (slice, along), &pins, index);
}

void
nf_set_span (NfSlice *slice, NfDirection along, int index, NfBand span)
{
  NfProfile profile = nf_profile_get (slice, along);

  if (index > 0)
    profile.pins.bands[index - 1].to = span.from;
  else
    profile.border[0] = span.from;

  if (index < profile.pins.count)
    profile.pins.bands[index].from = span.to;
  else
    profile.border[1] = profile.length - span.to;
  nf_profile_set (slice, along, &profile);
}

void
nf_finding_mark (NfFinding *self, NfRect rect)
{
  if (rect.w > 0 && rect.h > 0 && self->n_marks < NF_FINDING_MAX_MARKS)
    self->marks[self->n_marks++] = rect;
}

void
nf_finding_report (const NfFinding *self, GArray *findings)
{
  if (self->n_marks > 0)
    g_array_append_vals (findings, self, 1);
}
