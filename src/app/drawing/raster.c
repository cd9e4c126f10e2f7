#include "app/drawing/raster.h"

#include <math.h>

#define CHECKER_SIZE 8
#define CHANNEL_BITS 21

static const NfColor grid_color = { 128, 128, 128, 56 };

/* `rect`, in the raster's own pixels. */
static NfRect
to_pixels (const NfRaster *self, NfRect rect)
{
  return (NfRect){ (rect.x - self->area.x) * self->density, (rect.y - self->area.y) * self->density,
                   rect.w * self->density, rect.h * self->density };
}

static void
fill_background (const NfRaster *self, NfRect extent, NfCheckerboard background)
{
  const NfRect whole = to_pixels (self, extent);
  const int size = CHECKER_SIZE * self->density;
  const NfImage *image = self->image;

  for (int y = 0; y < image->height; y++)
    {
      NfColor *row = nf_image_at (image, 0, y);

      if (y >= 2 * size)
        memcpy (row, nf_image_at (image, 0, y - 2 * size), image->width * sizeof *row);
      else
        for (int x = 0; x < image->width; x++)
          row[x] = background.colors[((x - whole.x) / size + (y - whole.y) / size) % 2];
    }
}

NfRaster
nf_raster_new (NfRect extent, NfSize room, int density, NfCheckerboard background)
{
  const NfRect area = nf_rect_intersect (extent, (NfRect){ 0, 0, room.w, room.h });
  const NfRaster self = { area, density, nf_image_new (area.w * density, area.h * density, NULL) };

  if (self.image != NULL)
    fill_background (&self, extent, background);
  return self;
}

void
nf_raster_clear (NfRaster *self)
{
  g_clear_pointer (&self->image, nf_image_unref);
}

/* Red, green and blue, far enough apart to be multiplied and added all at once. */
static inline guint64
spread_channels (NfColor color)
{
  return color.r | (guint64) color.g << CHANNEL_BITS | (guint64) color.b << 2 * CHANNEL_BITS;
}

/* The opaque colour of a sum of spread channels, whose weights add up to `total`. */
static inline NfColor
collect_channels (guint64 sum, guint32 total)
{
  const guint32 mask = (1 << CHANNEL_BITS) - 1;

  sum += spread_channels ((NfColor){ 1, 1, 1 }) * (total / 2);
  return (NfColor){ ((guint32) sum & mask) / total,
                    ((guint32) (sum >> CHANNEL_BITS) & mask) / total,
                    (guint32) (sum >> 2 * CHANNEL_BITS) / total, 255 };
}

static inline guint64
weigh (NfColor color)
{
  return spread_channels (color) * color.a;
}

/* For each of `count` pixels along an axis, the source pixels under its two halves. */
static NfBand *
map_axis (int count, double offset, double step, NfBand limits, int reduction)
{
  NfBand *map = g_new (NfBand, count);

  for (int i = 0; i < count; i++)
    {
      const int first = (int) floor ((i + offset + 0.25) * step);
      const int second = (int) floor ((i + offset + 0.75) * step);

      map[i] = (NfBand){ CLAMP (first, limits.from, limits.to - 1) / reduction,
                         CLAMP (second, limits.from, limits.to - 1) / reduction };
    }
  return map;
}

static void
draw_row_averaged (
  NfColor *row, int width, const NfColor *upper, const NfColor *lower, const NfBand *columns)
{
  for (int x = 0; x < width; x++)
    {
      const NfColor a = upper[columns[x].from], b = upper[columns[x].to];
      const NfColor c = lower[columns[x].from], d = lower[columns[x].to];
      const guint32 total = 4 * 255, rest = total - a.a - b.a - c.a - d.a;

      row[x] = collect_channels (
        weigh (a) + weigh (b) + weigh (c) + weigh (d) + spread_channels (row[x]) * rest, total);
    }
}

static void
draw_averaged (NfRaster *self, const NfImage *image, NfRect part, NfViewport viewport)
{
  const double step = 1 / (viewport.zoom * self->density);
  const NfRect origin = to_pixels (self, (NfRect){ viewport.x, viewport.y });
  const NfRect shown = nf_viewport_to_widget (viewport, part);
  const NfRect area = nf_rect_intersect (
    to_pixels (self, (NfRect){ shown.x, shown.y, MAX (shown.w, 1), MAX (shown.h, 1) }),
    nf_image_bounds (self->image));
  g_autofree NfBand *columns = NULL;
  g_autofree NfBand *rows = NULL;
  int reduction = 1;

  /* Far zoomed out, sampling the full image would shimmer as it moves, so use a smaller copy. */
  for (; step / reduction >= NF_REDUCTION && nf_image_get_reduced (image);
       reduction *= NF_REDUCTION)
    image = nf_image_get_reduced (image);
  columns =
    map_axis (area.w, area.x - origin.x, step, (NfBand){ part.x, part.x + part.w }, reduction);
  rows = map_axis (area.h, area.y - origin.y, step, (NfBand){ part.y, part.y + part.h }, reduction);

  for (int y = 0; y < area.h; y++)
    draw_row_averaged (nf_image_at (self->image, area.x, area.y + y), area.w,
                       nf_image_at (image, 0, rows[y].from), nf_image_at (image, 0, rows[y].to),
                       columns);
}

void
nf_raster_draw_image (NfRaster *self, const NfImage *image, NfRect part, NfViewport viewport)
{
  const NfRect origin = to_pixels (self, (NfRect){ viewport.x, viewport.y });
  const int n = (int) (viewport.zoom * self->density);
  const NfRect enlarged = { origin.x + part.x * n, origin.y + part.y * n, part.w * n, part.h * n };
  const NfBitmap screen = nf_image_bitmap (self->image), sheet = nf_image_bitmap (image);

  if (n == viewport.zoom * self->density)
    nf_draw (&screen, enlarged, &sheet, &(NfSlice){ part }, &(NfDrawOptions){ 0 });
  else
    draw_averaged (self, image, part, viewport);
}

static void
fill (NfRaster *self, NfRect pixels, NfColor color)
{
  const NfRect visible = nf_rect_intersect (pixels, nf_image_bounds (self->image));

  for (int y = visible.y; y < visible.y + visible.h; y++)
    for (NfColor *p = nf_image_at (self->image, visible.x, y), *end = p + visible.w; p < end; p++)
      *p = collect_channels (weigh (color) + spread_channels (*p) * (255 - color.a), 255);
}

void
nf_raster_draw_grid (NfRaster *self, NfRect part, NfViewport viewport)
{
  const NfRect whole = to_pixels (self, nf_viewport_to_widget (viewport, part));
  const NfRect area = nf_rect_intersect (whole, nf_image_bounds (self->image));
  const int step = (int) viewport.zoom * self->density;

  for (int x = area.x + (whole.x - area.x) % step; x < area.x + area.w; x += step)
    fill (self, (NfRect){ x, area.y, 1, area.h }, grid_color);
  for (int y = area.y + (whole.y - area.y) % step; y < area.y + area.h; y += step)
    fill (self, (NfRect){ area.x, y, area.w, 1 }, grid_color);
}

void
nf_raster_draw_outline (NfRaster *self, NfRect rect, int width, NfColor color)
{
  NfRect sides[4];

  if (nf_rect_intersect (rect, self->area).w == 0)
    return;
  nf_rect_frame (rect, nf_rect_inset (rect, width), sides);
  for (int i = 0; i < 4; i++)
    fill (self, to_pixels (self, sides[i]), color);
}
