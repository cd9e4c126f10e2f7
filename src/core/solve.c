/* Sharing a length among borders, pins and the spans between them. */

#include "private.h"

/* The tracks of an axis so far. */
typedef struct NfiTracks
{
  NfTrack *next;
  int length;
} NfiTracks;

/* Adds a track after the last, unless it would be empty. */
static inline void
nfi_append (NfiTracks *tracks, NfTrackKind kind, int from, int to, int64_t length)
{
  const NfTrack track = { kind, { from, to }, { tracks->length, tracks->length + (int) length } };

  if (length > 0)
    *tracks->next++ = track;
  tracks->length = track.target.to;
}

/* Deals out `room` by weight. Rounding each end, not each length, leaves nothing over. */
typedef struct NfiShares
{
  int64_t room, total_weight;
  int64_t weight_so_far, dealt;
} NfiShares;

static int64_t
nfi_deal (NfiShares *shares, int weight)
{
  const int64_t before = shares->dealt;

  shares->weight_so_far += weight;
  shares->dealt = shares->room * shares->weight_so_far / shares->total_weight;
  return shares->dealt - before;
}

static NfiTracks
nfi_solve_pinned (NfiTracks tracks, NfiProfile profile, int64_t room, float scale)
{
  const NfBands *pins = profile.pins;
  const int64_t spare = room - nfi_pins_px (pins, scale);
  const int end = profile.size - profile.last;
  int from = profile.first;
  int pinned = 0;

  for (int i = 0; i < pins->count; i++)
    pinned += nfi_length (pins->bands[i]);

  NfiShares spans = { nfi_max (spare, 0), end - from - pinned, 0, 0 };
  NfiShares squeezed = { room, pinned, 0, 0 };

  for (int i = 0; i < pins->count; i++)
    {
      const NfBand pin = pins->bands[i];

      nfi_append (&tracks, NF_SPAN, from, pin.from, nfi_deal (&spans, pin.from - from));
      nfi_append (&tracks, NF_PIN, pin.from, pin.to,
                  spare < 0 ? nfi_deal (&squeezed, nfi_length (pin))
                            : nfi_px (nfi_length (pin), scale));
      from = pin.to;
    }
  nfi_append (&tracks, NF_SPAN, from, end, nfi_deal (&spans, end - from));
  return tracks;
}

static NFI_INLINE void
nfi_solve_middle (NfiTracks *tracks, NfiProfile profile, int64_t room, float scale)
{
  /* Where the borders meet, one source line stands in for the middle. */
  const int from = (int) nfi_min (profile.first, profile.size - 1);
  const int to = (int) nfi_max (profile.size - profile.last, from + 1);

  if (profile.pins->count > 0)
    *tracks = nfi_solve_pinned (*tracks, profile, room, scale);
  else
    nfi_append (tracks, NF_SPAN, from, to, room);
}

static NFI_INLINE void
nfi_solve_axis (NfAxis *axis, NfiProfile profile, int length, float scale)
{
  int64_t first = nfi_px (profile.first, scale);
  int64_t last = nfi_px (profile.last, scale);
  NfiTracks tracks = { axis->tracks, 0 };

  if (length < first + last)
    {
      first = nfi_mul_div (first, length, first + last).whole;
      last = length - first;
    }
  nfi_append (&tracks, NF_FIRST_BORDER, 0, profile.first, first);
  nfi_solve_middle (&tracks, profile, length - first - last, scale);
  nfi_append (&tracks, NF_LAST_BORDER, profile.size - profile.last, profile.size, last);
  axis->count = (int) (tracks.next - axis->tracks);
}

static void
nfi_solve (const NfSlice *slice, int width, int height, float scale, NfSolution *solution)
{
  solution->x.count = solution->y.count = 0;
  if (width > 0)
    nfi_solve_axis (&solution->x, nfi_profile_x (slice), width, scale);
  if (height > 0)
    nfi_solve_axis (&solution->y, nfi_profile_y (slice), height, scale);
}

NfStatus
nf_solve (const NfSlice *slice, NfSize size, float scale, NfSolution *solution)
{
  const NfStatus status = nf_validate (slice, scale);

  solution->x.count = solution->y.count = 0;
  if (status == NF_OK)
    nfi_solve (slice, size.w, size.h, nfi_scale (slice, scale), solution);
  return status;
}

static inline NfBand
nfi_visible (int start, int length, int clip_start, int clip_length)
{
  const NfBand whole = { 0, length };
  const int64_t clip_end = nfi_min ((int64_t) clip_start + clip_length, INT_MAX);

  return nfi_clip (whole, (int64_t) clip_start - start, clip_end - start);
}

NfStatus
nfi_layout_init (
  NfiLayout *layout, const NfSlice *slice, NfRect target, float scale, const NfRect *clip)
{
  const NfStatus status = nfi_validate (slice, scale);

  if (status != NF_OK)
    return status;
  layout->slice = slice;
  layout->scale = scale = nfi_scale (slice, scale);
  layout->target = target = nfi_outer_rect (slice, target, scale);
  layout->x = clip != NULL ? nfi_visible (target.x, target.w, clip->x, clip->w)
                           : nfi_visible (target.x, target.w, target.x, target.w);
  layout->y = clip != NULL ? nfi_visible (target.y, target.h, clip->y, clip->h)
                           : nfi_visible (target.y, target.h, target.y, target.h);
  nfi_solve (slice, target.w, target.h, scale, &layout->solution);
  return NF_OK;
}
