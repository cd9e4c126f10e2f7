#include "app/drawing/viewport.h"

#include <math.h>

#define MIN_VISIBLE 32

static const double zooms[] = {
  1 / 64., 1 / 32., 1 / 16., 1 / 8., 1 / 4., 1 / 2., 1,  2,  3,  4,
  6,       8,       12,      16,     24,     32,     48, 64, 96, 128,
};

#define LAST_STEP ((int) G_N_ELEMENTS (zooms) - 1)

NfViewport
nf_viewport_fit (NfRect rect, NfSize room, int margin)
{
  const double most =
    MIN ((double) (room.w - 2 * margin) / rect.w, (double) (room.h - 2 * margin) / rect.h);
  const double zoom =
    CLAMP (most >= 1 ? floor (most) : most, 1. / MAX (MAX (rect.w, rect.h), 64), 64);

  return (NfViewport){ zoom, (int) floor (room.w / 2. - (rect.x + rect.w / 2.) * zoom),
                       (int) floor (room.h / 2. - (rect.y + rect.h / 2.) * zoom) };
}

double
nf_viewport_step (double zoom, int steps)
{
  int below = -1;
  int above = LAST_STEP + 1;

  while (below < LAST_STEP && zooms[below + 1] <= zoom)
    below++;
  while (above > 0 && zooms[above - 1] >= zoom)
    above--;
  return steps == 0 ? zoom : zooms[CLAMP ((steps > 0 ? below : above) + steps, 0, LAST_STEP)];
}

double
nf_viewport_snap (double zoom)
{
  int step = 0;

  while (step < LAST_STEP && zoom * zoom > zooms[step] * zooms[step + 1])
    step++;
  return zooms[step];
}

NfViewport
nf_viewport_zoom (NfViewport self, double zoom, NfPoint pivot)
{
  const NfPoint fixed = nf_viewport_to_image (self, pivot);

  return (NfViewport){ zoom, (int) round (pivot.x - fixed.x * zoom),
                       (int) round (pivot.y - fixed.y * zoom) };
}

NfViewport
nf_viewport_pan (NfViewport self, double dx, double dy)
{
  return (NfViewport){ self.zoom, self.x + (int) round (dx), self.y + (int) round (dy) };
}

static int
confine (int origin, int length, int room)
{
  const int visible = MIN (length, MIN_VISIBLE);

  return MAX (visible - length, MIN (origin, room - visible));
}

NfViewport
nf_viewport_confine (NfViewport self, NfRect image, NfSize room)
{
  const NfRect shown = nf_viewport_to_widget (self, image);

  return (NfViewport){ self.zoom, confine (self.x, shown.w, room.w),
                       confine (self.y, shown.h, room.h) };
}

NfPoint
nf_viewport_to_image (NfViewport self, NfPoint point)
{
  return (NfPoint){ (point.x - self.x) / self.zoom, (point.y - self.y) / self.zoom };
}

NfRect
nf_viewport_to_widget (NfViewport self, NfRect rect)
{
  const int left = (int) round (rect.x * self.zoom);
  const int top = (int) round (rect.y * self.zoom);

  return (NfRect){ self.x + left, self.y + top, (int) round ((rect.x + rect.w) * self.zoom) - left,
                   (int) round ((rect.y + rect.h) * self.zoom) - top };
}
