#include "app/canvas/overlay.h"

#include "doc/check/check.h"

#define LABEL_HEIGHT 18
#define LABEL_GAP 6
#define HANDLE_SIZE 7

static const NfColor white = { 255, 255, 255, 255 };
static const NfColor shadow = { 0, 0, 0, 150 };
static const NfColor alarm_color = { 237, 51, 59, 255 };

static NfRect
place (const NfOverlay *marks, NfRect rect)
{
  return nf_viewport_to_widget (marks->viewport, rect);
}

/* Guides along both axes are laid out as if they ran down the screen, and then turned. */
static NfRect
turn (NfRect rect, NfDirection direction)
{
  return direction == NF_ACROSS ? rect : (NfRect){ rect.y, rect.x, rect.h, rect.w };
}

/* A band of the slice's columns or rows, in the widget. */
static NfRect
place_band (const NfOverlay *marks, NfDirection direction, NfBand band)
{
  return place (marks, nf_band_rect (band, marks->slice->rect, direction));
}

static void
shade_axis (const NfOverlay *marks, GtkSnapshot *snapshot, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (marks->slice, direction);
  const NfColor span_color = { 98, 160, 234, marks->mode == NF_MODE_BORDERS ? 30 : 18 };
  const NfColor pin_color = { 255, 120, 0, 70 };
  int from = profile.border[0];

  for (int i = 0; i <= profile.pins.count; i++)
    {
      const int end = profile.length - profile.border[1];
      const NfBand pin = i < profile.pins.count ? profile.pins.bands[i] : (NfBand){ end, end };

      nf_paint_fill (snapshot, place_band (marks, direction, (NfBand){ from, pin.from }),
                     span_color);
      /* Beside the borders, only what grows is shaded. */
      if (marks->mode == NF_MODE_PINS)
        nf_paint_fill (snapshot, place_band (marks, direction, pin), pin_color);
      else if (i < profile.pins.count)
        nf_paint_outline (snapshot, nf_rect_inset (place_band (marks, direction, pin), 1), 1,
                          nf_mode_color (NF_MODE_PINS));
      from = pin.to;
    }
}

static void
paint_shading (const NfOverlay *marks, GtkSnapshot *snapshot)
{
  const NfSlice *slice = marks->slice;

  if (marks->mode == NF_MODE_PADDING)
    nf_paint_fill (snapshot, place (marks, nf_content_rect (slice, slice->rect, 1)),
                   (NfColor){ 51, 209, 122, 70 });
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    if (marks->mode == NF_MODE_BORDERS || marks->mode == NF_MODE_PINS)
      shade_axis (marks, snapshot, direction);
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    if (slice->hide & NF_HIDE (piece))
      nf_paint_fill (snapshot, place (marks, nf_piece_rect (slice, piece)),
                     (NfColor){ 128, 128, 128, 190 });
}

static void
paint_findings (const NfOverlay *marks, GtkSnapshot *snapshot)
{
  for (guint i = 0; marks->findings != NULL && i < marks->findings->len; i++)
    {
      const NfFinding *finding = &g_array_index (marks->findings, NfFinding, i);

      for (guint j = 0; j < finding->n_marks; j++)
        {
          const NfRect rect = place (marks, finding->marks[j]);

          nf_paint_fill (snapshot, rect, nf_color_with_alpha (alarm_color, 50));
          nf_paint_outline (snapshot, nf_rect_inset (rect, 1), 4, white);
          nf_paint_outline (snapshot, rect, 2, alarm_color);
        }
    }
}

/* The guide as a line of no width, turned to run down the screen. */
static NfRect
place_guide (const NfOverlay *marks, NfGuide guide)
{
  const int offset =
    nf_guide_position (guide, marks->slice) - nf_profile_get (marks->slice, guide.direction).origin;

  return turn (place_band (marks, guide.direction, (NfBand){ offset, offset }), guide.direction);
}

static gboolean
is_picked (const NfOverlay *marks, NfGuide guide)
{
  return marks->picked != NULL && nf_guide_equal (*marks->picked, guide);
}

static gboolean
is_bold (const NfOverlay *marks, NfGuide guide)
{
  return is_picked (marks, guide) || nf_grab_holds (marks->held, guide);
}

/* A light casing around a dark core shows on any art. */
static void
paint_line (const NfOverlay *marks, GtkSnapshot *snapshot, NfGuide guide, gboolean casing)
{
  const int overhang = guide.mode == NF_MODE_RECT ? 0 : LABEL_GAP + 2;
  const int width = (is_bold (marks, guide) ? 4 : 2) + (casing ? 2 : 0);
  const NfRect line = place_guide (marks, guide);

  nf_paint_fill (
    snapshot,
    turn ((NfRect){ line.x - width / 2, line.y - overhang, width, line.h + 2 * overhang },
          guide.direction),
    casing ? nf_color_with_alpha (white, 170) : nf_mode_color (guide.mode));
}

/* A number sits on the end of its guide, in sight, and leans away from a partner that is close. */
static void
paint_label (const NfOverlay *marks, GtkSnapshot *snapshot, PangoLayout *layout, NfGuide guide)
{
  g_autofree char *text = g_strdup_printf ("%d", nf_guide_value (guide, marks->slice));
  const NfRect line = place_guide (marks, guide);
  const int middle =
    (line.x + place_guide (marks, (NfGuide){ guide.mode, guide.direction, guide.index ^ 1 }).x) / 2;
  NfSize ink;
  NfRect box;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &ink.w, &ink.h);
  box = turn ((NfRect){ 0, 0, MAX (ink.w + 10, LABEL_HEIGHT + 1), MAX (ink.h, LABEL_HEIGHT) },
              guide.direction);
  box.x = line.x - box.w / 2;
  box.x = line.x < middle || (line.x == middle && guide.index % 2 == 0)
            ? MIN (box.x, middle - box.w - 1)
            : MAX (box.x, middle + 1);
  box.y = MAX (line.y - LABEL_GAP - box.h, 2);
  if (box.y > line.y + line.h ||
      !nf_rect_contains ((NfRect){ -box.w, 0, G_MAXINT16, G_MAXINT16 }, box.x, box.y))
    return;

  box = turn (box, guide.direction);
  if (is_picked (marks, guide))
    {
      nf_paint_rounded (snapshot, nf_rect_inset (box, -4), 10, nf_mode_color (guide.mode));
      nf_paint_rounded (snapshot, nf_rect_inset (box, -2), 8, white);
    }
  nf_paint_rounded (snapshot, box, 6, nf_mode_color (guide.mode));
  nf_paint_text (snapshot, layout, box.x + (box.w - ink.w) / 2, box.y + (box.h - ink.h) / 2, white);
}

/* Handles, and no numbers, tell the rectangle from the guides. */
static void
paint_handles (const NfOverlay *marks, GtkSnapshot *snapshot)
{
  const NfRect rect = place (marks, marks->slice->rect);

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
nf_overlay_paint (const NfOverlay *marks, GtkSnapshot *parent)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (PangoLayout) layout = nf_badge_layout_new (marks->widget);
  NfGuide guides[NF_MAX_GUIDES];
  const int count = nf_guides_list (marks->mode, marks->slice, guides);
  const NfRect rect = place (marks, marks->slice->rect);
  /* Round a smaller slice, the numbers would lie on one another. */
  const gboolean has_room = MAX (rect.w, rect.h) >= 2 * LABEL_HEIGHT;

  if (marks->mode != NF_MODE_RECT)
    nf_paint_frame (parent, place (marks, marks->image), rect, nf_color_with_alpha (shadow, 90));
  paint_shading (marks, snapshot);
  paint_findings (marks, snapshot);

  for (int casing = TRUE; casing >= FALSE; casing--)
    for (int i = 0; i < count; i++)
      paint_line (marks, snapshot, guides[i], casing);
  for (int i = 0; marks->mode != NF_MODE_RECT && i < count; i++)
    if (has_room || is_bold (marks, guides[i]))
      paint_label (marks, snapshot, layout, guides[i]);
  if (marks->mode == NF_MODE_RECT)
    paint_handles (marks, snapshot);
  nf_paint_flattened (parent, snapshot, nf_widget_size (marks->widget));
}
