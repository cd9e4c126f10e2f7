#include "app/canvas/overlay.h"

#include "app/canvas/sheet-marks.h"
#include "doc/check/check.h"

#define LABEL_HEIGHT 18
#define LABEL_GAP 10
#define ARROW_SIZE 4
#define HANDLE_SIZE 7

static const NfColor halo = { 255, 255, 255, 150 };
static const NfColor shadow = { 30, 30, 36, 220 };
static const NfColor pale_blue = { 153, 193, 241, 255 };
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

/* A double arrow beside the art, for a band of it that grows. */
static void
paint_arrow (GtkSnapshot *snapshot, NfRect band, NfDirection direction, NfColor color)
{
  const NfRect along = transpose (band, direction);
  const int y = along.y - LABEL_GAP / 2 - 1;
  const int heads = along.w >= 6 * ARROW_SIZE ? ARROW_SIZE : 0;
  const int gap = heads > 0 ? 2 : 0;

  nf_paint_fill (
    snapshot, transpose ((NfRect){ along.x + gap, y - 1, along.w - 2 * gap, 2 }, direction), color);
  for (int i = 1; i < heads; i++)
    {
      nf_paint_fill (
        snapshot, transpose ((NfRect){ along.x + 2 * i + gap, y - 1 - i, 2, 2 + 2 * i }, direction),
        color);
      nf_paint_fill (
        snapshot,
        transpose ((NfRect){ along.x + along.w - 2 * i - 2 - gap, y - 1 - i, 2, 2 + 2 * i },
                   direction),
        color);
    }
}

static void
paint_growth (const NfOverlay *self, GtkSnapshot *snapshot, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (self->slice, direction);
  const NfColor color = nf_mode_color (NF_MODE_BORDERS);
  const gboolean is_on_dark = nf_color_contrasting (self->background).r > 0;
  const int end = profile.length - profile.border[1];
  int from = profile.border[0];

  for (int i = 0; i <= profile.pins.count; i++)
    {
      const NfBand pin = i < profile.pins.count ? profile.pins.bands[i] : (NfBand){ end, end };
      const NfRect span = place_band (self, direction, (NfBand){ from, pin.from });
      const NfRect pinned = transpose (place_band (self, direction, pin), direction);

      paint_arrow (snapshot, span, direction, is_on_dark ? pale_blue : color);
      nf_paint_fill (
        snapshot,
        transpose ((NfRect){ pinned.x, pinned.y - LABEL_GAP + 2, pinned.w, 4 }, direction),
        nf_mode_color (NF_MODE_PINS));
      if (self->is_dragging)
        nf_paint_fill (snapshot, span, nf_color_with_alpha (color, 40));
      from = pin.to;
    }
}

/* The content, or the layout box. */
static void
shade_box (const NfOverlay *self, GtkSnapshot *snapshot)
{
  int sides[2][2];

  for (int i = 0; i < 4; i++)
    sides[i / 2][i % 2] = nf_guide_position ((NfGuide){ self->mode, i / 2, i % 2 }, self->slice);
  nf_paint_fill (snapshot,
                 place (self, (NfRect){ sides[0][0], sides[1][0], sides[0][1] - sides[0][0],
                                        sides[1][1] - sides[1][0] }),
                 nf_color_with_alpha (nf_mode_color (self->mode), 60));
}

/* A hidden piece is crossed out. */
static void
paint_cross (const NfOverlay *self, GtkSnapshot *snapshot, NfRect rect)
{
  const NfSize room = nf_widget_size (self->widget);
  const NfRect visible = nf_rect_intersect (rect, (NfRect){ 0, 0, room.w, room.h });
  cairo_t *cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (visible.x, visible.y, visible.w, visible.h));

  for (int is_halo = TRUE; is_halo >= FALSE; is_halo--)
    {
      const GdkRGBA color = nf_color_to_rgba (is_halo ? halo : shadow);

      cairo_move_to (cr, visible.x, visible.y);
      cairo_rel_line_to (cr, visible.w, visible.h);
      cairo_move_to (cr, visible.x + visible.w, visible.y);
      cairo_rel_line_to (cr, -visible.w, visible.h);
      cairo_set_line_width (cr, is_halo ? 3 : 1);
      gdk_cairo_set_source_rgba (cr, &color);
      cairo_stroke (cr);
    }
  cairo_destroy (cr);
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

          nf_paint_outline (snapshot, rect, 3, NF_WHITE);
          nf_paint_outline (snapshot, rect, 2, alarm_color);
        }
    }
}

/* The guide as a line of no width, transposed to run down the screen. */
static NfRect
place_guide (const NfOverlay *self, NfGuide guide)
{
  NfRect line = transpose (nf_guides_extent (guide.mode, self->slice), guide.direction);

  line.x = nf_guide_position (guide, self->slice);
  line.w = 0;
  return transpose (place (self, transpose (line, guide.direction)), guide.direction);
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
  const int overhang = guide.mode == NF_MODE_RECT ? 0 : LABEL_GAP;
  const int width = (is_bold (self, guide) ? 3 : 1) + (is_outline ? 2 : 0);
  const NfRect line = place_guide (self, guide);

  nf_paint_fill (
    snapshot,
    transpose ((NfRect){ line.x - width / 2, line.y - overhang, width, line.h + overhang * 3 / 2 },
               guide.direction),
    is_outline ? halo : nf_mode_color (guide.mode));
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
      nf_paint_rounded (snapshot, nf_rect_inset (box, -2), 8, NF_WHITE);
    }
  nf_paint_rounded (snapshot, box, 6, nf_mode_color (guide.mode));
  nf_paint_text (snapshot, layout, box.x + (box.w - text_size.w) / 2,
                 box.y + (box.h - text_size.h) / 2, NF_WHITE);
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
      nf_paint_fill (snapshot, nf_rect_inset (handle, 1), NF_WHITE);
    }
}

static void
paint_guides (const NfOverlay *self, GtkSnapshot *snapshot)
{
  g_autoptr (PangoLayout) layout = nf_badge_layout_new (self->widget);
  NfGuide guides[NF_MAX_GUIDES];
  const int count = nf_guides_list (self->mode, self->slice, guides);
  const NfRect rect = place (self, self->slice->rect);
  /* On a smaller slice the labels would overlap. */
  const gboolean has_room = MAX (rect.w, rect.h) >= 2 * LABEL_HEIGHT;

  for (int is_outline = TRUE; is_outline >= FALSE; is_outline--)
    for (int i = 0; i < count; i++)
      if (self->mode != NF_MODE_RECT || is_bold (self, guides[i]))
        paint_line (self, snapshot, guides[i], is_outline);
  for (int i = 0; self->mode != NF_MODE_RECT && i < count; i++)
    if (has_room || is_bold (self, guides[i]))
      paint_label (self, snapshot, layout, guides[i]);
  if (self->mode == NF_MODE_RECT)
    paint_handles (self, snapshot);
}

static void
paint_details (const NfOverlay *self, GtkSnapshot *snapshot)
{
  const gboolean shows_growth = self->mode == NF_MODE_BORDERS || self->mode == NF_MODE_PINS;

  nf_paint_outline (snapshot, place (self, self->slice->rect), self->is_one_of_many ? 3 : 1,
                    self->is_one_of_many
                      ? NF_SELECTION_COLOR
                      : nf_color_with_alpha (nf_color_contrasting (self->background), 120));
  for (NfDirection direction = NF_ACROSS; shows_growth && direction <= NF_DOWN; direction++)
    paint_growth (self, snapshot, direction);
  if (!shows_growth && self->is_dragging)
    shade_box (self, snapshot);
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    if (self->slice->hide & NF_HIDE (piece))
      paint_cross (self, snapshot, place (self, nf_piece_rect (self->slice, piece)));
  paint_findings (self, snapshot);
}

/* A bold outline, and the whole name on a tag above it. */
static void
paint_named (const NfOverlay *self,
             GtkSnapshot *snapshot,
             NfRect rect,
             const char *name,
             int width,
             NfColor color)
{
  const NfSize room = nf_widget_size (self->widget);
  g_autoptr (PangoLayout) layout =
    nf_name_layout_new (self->widget, name, room.w - 12, PANGO_SCALE_SMALL);
  NfRect tag;

  rect = place (self, rect);
  if (nf_rect_area (
        nf_rect_intersect (nf_rect_inset (rect, -width), (NfRect){ 0, 0, room.w, room.h })) == 0)
    return;
  nf_paint_outline (snapshot, rect, width + 1, NF_WHITE);
  nf_paint_outline (snapshot, rect, width, color);
  pango_layout_get_pixel_size (layout, &tag.w, &tag.h);
  tag.w += 8;
  tag.x = MAX (MIN (rect.x - width, room.w - tag.w), 0);
  tag.y = rect.y - width - tag.h >= 0 ? rect.y - width - tag.h : rect.y + rect.h + width;
  nf_paint_fill (snapshot, tag, color);
  nf_paint_text (snapshot, layout, tag.x + 4, tag.y, NF_WHITE);
}

static void
paint_stroke (const NfOverlay *self, GtkSnapshot *snapshot)
{
  const NfRect rect = place (self, self->stroke);

  if (nf_rect_area (self->stroke) > 0)
    {
      nf_paint_fill (snapshot, rect, nf_color_with_alpha (NF_SELECTION_COLOR, 50));
      nf_paint_outline (snapshot, rect, 1, NF_SELECTION_COLOR);
    }
  else if (self->stroke.w > 0 || self->stroke.h > 0)
    {
      const NfDirection direction = self->stroke.w == 0 ? NF_ACROSS : NF_DOWN;
      const NfRect upright = transpose (rect, direction);
      const NfRect line = transpose (
        (NfRect){ upright.x - 1, upright.y - LABEL_GAP, 2, upright.h + 2 * LABEL_GAP }, direction);

      nf_paint_outline (snapshot, line, 1, NF_WHITE);
      nf_paint_fill (snapshot, line, alarm_color);
    }
}

void
nf_overlay_paint (const NfOverlay *self, GtkSnapshot *parent)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  if (self->hovered != NULL)
    paint_named (self, snapshot, self->hovered->settings.rect, self->hovered->name, 1, shadow);
  if (self->name != NULL)
    paint_named (self, snapshot, self->slice->rect, self->name, 3, NF_SELECTION_COLOR);
  if (self->shows_guides && self->mode != NF_MODE_RECT)
    paint_details (self, snapshot);
  if (self->shows_guides)
    paint_guides (self, snapshot);
  paint_stroke (self, snapshot);
  nf_paint_flattened (parent, snapshot, nf_widget_size (self->widget));
}
