#include "doc/image/frame.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/rect.h"

NfFrame
nf_frame_plain (NfRect rect)
{
  return (NfFrame){ .rect = rect, .trim = { 0, 0, rect.w, rect.h } };
}

NfRect
nf_frame_get_stored (const NfFrame *frame)
{
  const NfRect rect = frame->rect;

  return frame->turns % 2 == 0 ? rect : (NfRect){ rect.x, rect.y, rect.h, rect.w };
}

static void
copy_upright (const NfImage *sheet, const NfFrame *frame, NfImage *whole)
{
  const NfRect stored = nf_frame_get_stored (frame);
  const gssize row = sheet->width;
  /* For each turn: where the upright frame's corner is, and the steps across and down from it. */
  const struct
  {
    int x, y;
    gssize across, down;
  } walks[] = {
    { 0, 0, 1, row },
    { stored.w - 1, 0, row, -1 },
    { stored.w - 1, stored.h - 1, -1, -row },
    { 0, stored.h - 1, -row, 1 },
  }, *walk = &walks[frame->turns];
  const NfColor *corner = nf_image_at (sheet, stored.x + walk->x, stored.y + walk->y);
  const NfRect kept = { frame->trim.x, frame->trim.y, frame->rect.w, frame->rect.h };
  const NfRect shown = nf_rect_intersect (kept, nf_image_bounds (whole));

  for (int y = shown.y; y < shown.y + shown.h; y++)
    for (int x = shown.x; x < shown.x + shown.w; x++)
      *nf_image_at (whole, x, y) = corner[(x - kept.x) * walk->across + (y - kept.y) * walk->down];
}

gboolean
nf_frame_check (const NfFrame *frame, const NfImage *sheet, GError **error)
{
  const NfRect rect = nf_frame_get_stored (frame);

  return rect.w == 0 || rect.h == 0 || nf_image_contains (sheet, rect) ||
         nf_fail (error, NF_ERROR_INVALID,
                  _ ("its frame (%d×%d at %d, %d) reaches outside the %d×%d image"), rect.w, rect.h,
                  rect.x, rect.y, sheet->width, sheet->height);
}

NfImage *
nf_frame_unpack (const NfFrame *frame, const NfImage *sheet, GError **error)
{
  NfImage *whole = nf_frame_check (frame, sheet, error)
                     ? nf_image_new_like (sheet, frame->trim.w, frame->trim.h, error)
                     : NULL;

  if (whole != NULL && frame->rect.w > 0 && frame->rect.h > 0)
    copy_upright (sheet, frame, whole);
  return whole;
}
