#include "doc/check/study.h"

static const NfBands *
get_pins (const NfSlice *slice, NfAlong along)
{
  return along == NF_ALONG_X ? &slice->pins.x : &slice->pins.y;
}

NfBand
nf_get_middle (const NfSlice *slice, NfAlong along)
{
  if (along == NF_ALONG_X)
    return (NfBand){ slice->border.left, slice->rect.w - slice->border.right };
  return (NfBand){ slice->border.top, slice->rect.h - slice->border.bottom };
}

int
nf_count_spans (const NfSlice *slice, NfAlong along)
{
  return nf_band_length (nf_get_middle (slice, along)) > 0 ? get_pins (slice, along)->count + 1 : 0;
}

NfBand
nf_get_span (const NfSlice *slice, NfAlong along, int index)
{
  const NfBands *pins = get_pins (slice, along);
  const NfBand middle = nf_get_middle (slice, along);

  return (NfBand){ index > 0 ? pins->bands[index - 1].to : middle.from,
                   index < pins->count ? pins->bands[index].from : middle.to };
}

void
nf_set_span (NfSlice *slice, NfAlong along, int index, NfBand span)
{
  NfBands *pins = along == NF_ALONG_X ? &slice->pins.x : &slice->pins.y;
  int *first_border = along == NF_ALONG_X ? &slice->border.left : &slice->border.top;
  int *last_border = along == NF_ALONG_X ? &slice->border.right : &slice->border.bottom;

  if (index > 0)
    pins->bands[index - 1].to = span.from;
  else
    *first_border = span.from;

  if (index < pins->count)
    pins->bands[index].from = span.to;
  else
    *last_border = nf_rect_length (slice->rect, along) - span.to;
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
