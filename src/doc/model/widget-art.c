#include "doc/model/widget-art.h"

#include "doc/base/rect.h"
#include "doc/model/slice-ops.h"

#define WHITE ((NfColor){ 255, 255, 255, 255 })
#define BLACK ((NfColor){ 0, 0, 0, 255 })
#define SAMPLES 9 /* along each side of a face */

/* What a contrast ratio adds to each luminance. */
#define FLARE 0.05

/* A gamma of 2.2 is near enough, and these two powers are near enough to that. */
static double
to_linear (guint8 channel)
{
  const double value = channel / 255.0;

  return value * value * (0.8 + 0.2 * value);
}

/* The part of the art that ends up under a label: its middle, or its middle pixel. */
static NfRect
find_face (const NfSlice *slice)
{
  const NfRect middle = nf_piece_rect (slice, NF_MIDDLE);

  return (NfRect){ MIN (middle.x, slice->rect.x + slice->rect.w - 1),
                   MIN (middle.y, slice->rect.y + slice->rect.h - 1), MAX (middle.w, 1),
                   MAX (middle.h, 1) };
}

static double
measure_luminance (const NfImage *image, const NfSlice *slice, NfColor backdrop)
{
  const NfRect face = find_face (slice);
  const double behind = backdrop.r > 127 ? 0.03 : 0.7;
  double sum = 0;

  if (slice->hide & NF_HIDE (NF_MIDDLE))
    return behind;
  for (int y = 0; y < SAMPLES; y++)
    for (int x = 0; x < SAMPLES; x++)
      {
        const NfColor pixel = *nf_image_at (image, face.x + (2 * x + 1) * face.w / (2 * SAMPLES),
                                            face.y + (2 * y + 1) * face.h / (2 * SAMPLES));
        const double own = 0.2126 * to_linear (pixel.r) + 0.7152 * to_linear (pixel.g) +
                           0.0722 * to_linear (pixel.b);

        sum += behind + (own - behind) * pixel.a / 255;
      }
  return sum / (SAMPLES * SAMPLES);
}

/* For text that lies on two luminances: black on the darker, against white on the lighter. */
static NfColor
choose_for_both (double a, double b)
{
  return (MIN (a, b) + FLARE) / FLARE > (1 + FLARE) / (MAX (a, b) + FLARE) ? BLACK : WHITE;
}

NfColor
nf_choose_text_color (const NfImage *image, const NfSlice *slice, NfColor backdrop)
{
  const double luminance = measure_luminance (image, slice, backdrop);

  return choose_for_both (luminance, luminance);
}

static void
free_art (gpointer data)
{
  NfWidgetArt *self = data;

  nf_widget_entry_unref (self->entry);
  for (int part = 0; part < NF_PART_COUNT; part++)
    {
      g_clear_pointer (&self->slices[part], nf_slice_entry_unref);
      g_clear_pointer (&self->images[part], nf_image_unref);
    }
  g_free (self);
}

static NfWidgetArt *
new_art (const NfProject *project, GHashTable *indices, const NfWidgetEntry *entry)
{
  NfWidgetArt *self = g_new0 (NfWidgetArt, 1);

  self->entry = nf_widget_entry_ref (entry);
  self->widget = (NfWidget){ entry->kind, entry->vertical };
  NF_FOR_PARTS (part, nf_widget_entry_get_parts (entry))
    {
      const int index = nf_slices_look_up (indices, entry->parts[part]);
      const NfSliceEntry *slice = index >= 0 ? project->state->slices->pdata[index] : NULL;
      g_autoptr (NfImage) image =
        slice != NULL ? nf_image_cache_peek (project->cache, slice->source, NULL) : NULL;

      if (image == NULL || !nf_slice_entry_validate (slice, image, NULL))
        continue;
      self->slices[part] = nf_slice_entry_ref (slice);
      self->settings[part] = nf_slice_entry_settings (slice, image);
      self->images[part] = g_steal_pointer (&image);
      self->widget.parts[part] = &self->settings[part];
    }
  return self;
}

/* A state with no colour of its own has that of the part which it stands in for. Focus lies over
 * that part, a checkbox's label is beside the art, and a bar's is on both of its parts. */
static NfColor
find_text_color (const NfWidgetArt *self, NfWidgetPart part, NfColor backdrop)
{
  const NfWidgetEntry *entry = self->entry;
  const NfWidgetPart base = nf_widget_kind_get_base (entry->kind);
  const NfWidgetPart face = part != NF_PART_FOCUS && self->images[part] != NULL ? part : base;
  const NfWidgetPart other = entry->kind == NF_WIDGET_BAR && self->images[NF_PART_TRACK] != NULL &&
                                 self->images[NF_PART_FILL] != NULL
                               ? (face == NF_PART_FILL ? NF_PART_TRACK : NF_PART_FILL)
                               : face;
  double luminance;

  if (entry->has_text & (1U << part | 1U << base))
    return entry->text[entry->has_text & 1U << part ? part : base];
  if (entry->kind == NF_WIDGET_CHECKBOX || self->images[face] == NULL)
    return backdrop;
  luminance = measure_luminance (self->images[face], &self->settings[face], backdrop);
  return choose_for_both (
    luminance, other == face
                 ? luminance
                 : measure_luminance (self->images[other], &self->settings[other], backdrop));
}

GPtrArray *
nf_project_resolve_widgets (const NfProject *project)
{
  return nf_project_resolve_these_widgets (project, project->state->widgets);
}

GPtrArray *
nf_project_resolve_these_widgets (const NfProject *project, const GPtrArray *widgets)
{
  const NfWidgetEntry *panel = nf_widgets_find_kind (widgets, NF_WIDGET_PANEL);
  g_autoptr (GHashTable) indices =
    widgets->len > 0 ? nf_slices_index (project->state->slices) : NULL;
  GPtrArray *arts = g_ptr_array_new_full (widgets->len, free_art);
  NfColor backdrop = WHITE;

  for (guint i = 0; i < widgets->len; i++)
    {
      g_ptr_array_add (arts, new_art (project, indices, widgets->pdata[i]));
      if (widgets->pdata[i] == panel)
        backdrop = find_text_color (arts->pdata[i], NF_PART_NORMAL, WHITE);
    }
  for (guint i = 0; i < arts->len; i++)
    {
      NfWidgetArt *art = arts->pdata[i];

      NF_FOR_PARTS (part, nf_widget_parts (art->entry->kind))
        art->widget.text[part] =
          find_text_color (art, part, art->entry == panel ? WHITE : backdrop);
    }
  return arts;
}
