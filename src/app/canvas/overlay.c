#include "app/canvas/overlay.h"

#include "doc/check/check.h"

#define LABEL_HEIGHT 18
#define LABEL_GAP 6
#define HANDLE_SIZE 7

static const NfColor white = { 255, 255, 255, 255 };
static const NfColor shadow = { 0, 0, 0, 150 };
static const NfColor alarm_color = { 237, 51, 59, 255 };

static NfRect
place (const NfOverlay *self, NfRect rect)
{
  return nf_viewport_to_widget (self->viewport, rect);
}

/* Guides along both axes are laid out as if they ran down the screen, and then transposed. */
static NfRect
transpose (NfRect rect, NfDirection direction)
{
  return direction == NF_ACROSS ? rect : (NfRect){ rect.y, rect.x, rect.h, rect.w };
}

/* A band of the slice's columns or rows, in the widget. */
static NfRect
place_band (const NfOverlay *self, NfDirection direction, NfBand band)
{
  return place (self, nf_band_rect (band, self->slice->rect, direction));
}

static void
shade_axis (const NfOverlay *self, GtkSnapshot *snapshot, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (self->slice, direction);
  const NfColor span_color = { 98, 160, 234, self->mode == NF_MODE_BORDERS ? 30 : 18 };
  const NfColor pin_color = { 255, 120, 0, 70 };
  int from = profile.border[0];

  for (int i = 0; i <= profile.pins.count; i++)
    {
      const int end = profile.length - profile.border[1];
      const NfBand pin = i < profile.pins.count ? profile.pins.bands[i] : (NfBand){ end, end };

      nf_paint_fill (snapshot, place_band (self, direction, (NfBand){ from, pin.from }),
                     span_color);
      /* In the borders mode only what stretches is shaded, so a pin gets an outline. */
      if (self->mode == NF_MODE_PINS)
        nf_paint_fill (snapshot, place_band (self, direction, pin), pin_color);
      else if (i < profile.pins.count)
        nf_paint_outline (snapshot, nf_rect_inset (place_band (self, direction, pin), 1), 1,
                          nf_mode_color (NF_MODE_PINS));
      from = pin.to;
    }
}

static void
paint_shading (const NfOverlay *self, GtkSnapshot *snapshot)
{
  const NfSlice *slice = self->slice;

  if (self->mode == NF_MODE_PADDING)
    nf_paint_fill (
      snapshot,
      place (self, nf_content_rect (&(NfSlice){ slice->rect, .padding = nf_slice_padding (slice),
                                                .has_padding = true },
                                    slice->rect, 1)),
      (NfColor){ 51, 209, 122, 70 });
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    if (self->mode == NF_MODE_BORDERS || self->mode == NF_MODE_PINS)
      shade_axis (self, snapshot, direction);
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    if (slice->hide & NF_HIDE (piece))
      nf_paint_fill (snapshot, place (self, nf_piece_rect (slice, piece)),
                     (NfColor){ 128, 128, 128, 190 });
}

static void
paint_findings (const NfOverlay *self, GtkSnapshot *snapshot)
{
  for (guint i = 0; self->findings != NULL && i < self->findings->len; i++)
    {
      const NfFinding *finding = &g_array_index (self->findings, NfFinding, i);

      for (guint j = 0; j < finding->n_marks; j++)
        {
          const NfRect rect = place (self, finding->marks[j]);

          nf_paint_fill (snapshot, rect, nf_color_with_alpha (alarm_color, 50));
          nf_paint_outline (snapshot, nf_rect_inset (rect, 1), 4, white);
          nf_paint_outline (snapshot, rect, 2, alarm_color);
        }
    }
}

/* The guide as a line of no width, transposed to run down the screen. */
static NfRect
place_guide (const NfOverlay *self, NfGuide guide)
{
  const int offset =
    nf_guide_position (guide, self->slice) - nf_profile_get (self->slice, guide.direction).origin;

  return transpose (place_band (self, guide.direction, (NfBand){ offset, offset }),
                    guide.direction);
}

static gboolean
is_picked (const NfOverlay *self, NfGuide guide)
{
  return self->picked != NULL && nf_guide_equal (*self->picked, guide);
}

static gboolean
is_bold (const NfOverlay *self, NfGuide guide)
{
  return is_picked (self, guide) || nf_grab_holds (self->held, guide);
}

/* A dark line with a light outline is visible on any art. */
static void
paint_line (const NfOverlay *self, GtkSnapshot *snapshot, NfGuide guide, gboolean is_outline)
{
  const int overhang = guide.mode == NF_MODE_RECT ? 0 : LABEL_GAP + 2;
  const int width = (is_bold (self, guide) ? 4 : 2) + (is_outline ? 2 : 0);
  const NfRect line = place_guide (self, guide);

  nf_paint_fill (
    snapshot,
    transpose ((NfRect){ line.x - width / 2, line.y - overhang, width, line.h + 2 * overhang },
               guide.direction),
    is_outline ? nf_color_with_alpha (white, 170) : nf_mode_color (guide.mode));
}

/* The label goes at the visible end of its guide, and moves aside if the facing guide is close. */
static void
paint_label (const NfOverlay *self, GtkSnapshot *snapshot, PangoLayout *layout, NfGuide guide)
{
  g_autofree char *text = g_strdup_printf ("%d", nf_guide_value (guide, self->slice));
  const NfRect line = place_guide (self, guide);
  const int middle =
    (line.x + place_guide (self, (NfGuide){ guide.mode, guide.direction, guide.index ^ 1 }).x) / 2;
  NfSize text_size;
  NfRect box;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &text_size.w, &text_size.h);
  box = transpose (
    (NfRect){ 0, 0, MAX (text_size.w + 10, LABEL_HEIGHT + 1), MAX (text_size.h, LABEL_HEIGHT) },
    guide.direction);
  box.x = line.x - box.w / 2;
  box.x = line.x < middle || (line.x == middle && guide.index % 2 == 0)
            ? MIN (box.x, middle - box.w - 1)
            : MAX (box.x, middle + 1);
  box.y = MAX (line.y - LABEL_GAP - box.h, 2);
  if (box.y > line.y + line.h ||
      !nf_rect_contains ((NfRect){ -box.w, 0, G_MAXINT16, G_MAXINT16 }, box.x, box.y))
    return;

  box = transpose (box, guide.direction);
  if (is_picked (self, guide))
    {
      nf_paint_rounded (snapshot, nf_rect_inset (box, -4), 10, nf_mode_color (guide.mode));
      nf_paint_rounded (snapshot, nf_rect_inset (box, -2), 8, white);
    }
  nf_paint_rounded (snapshot, box, 6, nf_mode_color (guide.mode));
  nf_paint_text (snapshot, layout, box.x + (box.w - text_size.w) / 2,
                 box.y + (box.h - text_size.h) / 2, white);
}

/* The rectangle has handles instead of numbers, so that it is not mistaken for guides. */
static void
paint_handles (const NfOverlay *self, GtkSnapshot *snapshot)
{
  const NfRect rect = place (self, self->slice->rect);

  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    {
      const NfRect handle = { rect.x + rect.w * (int) (piece % 3) / 2 - HANDLE_SIZE / 2,
                              rect.y + rect.h * (int) (piece / 3) / 2 - HANDLE_SIZE / 2,
                              HANDLE_SIZE, HANDLE_SIZE };

      if (piece == NF_MIDDLE || (piece % 2 == 1 && MIN (rect.w, rect.h) < 4 * HANDLE_SIZE))
        continue;
      nf_paint_fill (snapshot, nf_rect_inset (handle, -1), nf_mode_color (NF_MODE_RECT));
      nf_paint_fill (snapshot, nf_rect_inset (handle, 1), white);
    }
}

void
nf_overlay_paint (const NfOverlay *self, GtkSnapshot *parent)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (PangoLayout) layout = nf_badge_layout_new (self->widget);
  NfGuide guides[NF_MAX_GUIDES];
  const int count = nf_guides_list (self->mode, self->slice, guides);
  const NfRect rect = place (self, self->slice->rect);
  /* On a smaller slice the labels would overlap. */
  const gboolean has_room = MAX (rect.w, rect.h) >= 2 * LABEL_HEIGHT;

  if (self->mode != NF_MODE_RECT)
    nf_paint_frame (parent, place (self, self->image), rect, nf_color_with_alpha (shadow, 90));
  paint_shading (self, snapshot);
  paint_findings (self, snapshot);

  for (int is_outline = TRUE; is_outline >= FALSE; is_outline--)
    for (int i = 0; i < count; i++)
      paint_line (self, snapshot, guides[i], is_outline);
  for (int i = 0; self->mode != NF_MODE_RECT && i < count; i++)
    if (has_room || is_bold (self, guides[i]))
      paint_label (self, snapshot, layout, guides[i]);
  if (self->mode == NF_MODE_RECT)
    paint_handles (self, snapshot);
  nf_paint_flattened (parent, snapshot, nf_widget_size (self->widget));
}
