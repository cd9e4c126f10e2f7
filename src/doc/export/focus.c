#include "doc/export/focus.h"

#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"

/* The two parts, as the target draws them. */
typedef struct
{
  const NfWidgetArt *art;
  NfSlice normal, focus;
  float scale; /* the finer of theirs */
} Pair;

static NfSlice
get_drawn (const NfFormat *format, const NfSlice *slice)
{
  const NfInsets outset = slice->outset;
  NfSlice drawn = nf_nearest_slice (format, slice);

  drawn.scale = nf_slice_scale (slice);
  drawn.padding = nf_slice_padding (slice);
  drawn.has_padding = true;
  drawn.outset = format->abilities.outsets != NF_OUTSETS_NONE
                   ? outset
                   : (NfInsets){ MIN (outset.left, 0), MIN (outset.top, 0), MIN (outset.right, 0),
                                 MIN (outset.bottom, 0) };
  return drawn;
}

static NfProfile
get_profile (const Pair *pair, NfSlice slice, NfDirection direction)
{
  nf_slice_enlarge (&slice, slice.scale / pair->scale);
  return nf_profile_get (&slice, direction);
}

/* The borders take in those of both, around a middle as long as the normal part's. */
static NfProfile
join_profiles (NfProfile normal, NfProfile focus)
{
  NfProfile both = { .length = MAX (normal.length - normal.border[0] - normal.border[1], 1) };

  for (int side = 0; side < 2; side++)
    {
      both.outset[side] = MAX (MAX (normal.outset[side], focus.outset[side]), 0);
      both.border[side] = both.outset[side] + MAX (MAX (normal.border[side] - normal.outset[side],
                                                        focus.border[side] - focus.outset[side]),
                                                   0);
      both.padding[side] = normal.padding[side] + both.outset[side] - normal.outset[side];
      both.length += both.border[side];
    }
  return both;
}

static NfSlice
join_settings (const Pair *pair)
{
  NfSlice both = { .has_padding = true,
                   .fill = pair->normal.fill,
                   .filter = pair->normal.filter,
                   .scale = pair->scale };

  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      const NfProfile profile = join_profiles (get_profile (pair, pair->normal, direction),
                                               get_profile (pair, pair->focus, direction));

      nf_profile_set (&both, direction, &profile);
    }
  return both;
}

static NfImage *
draw (const Pair *pair, const NfSlice *both, NfPartSet parts, GError **error)
{
  const NfInsets outset = both->outset;
  const NfRect box = { outset.left, outset.top, both->rect.w - outset.left - outset.right,
                       both->rect.h - outset.top - outset.bottom };
  NfImage *image =
    nf_image_new_like (pair->art->images[NF_PART_NORMAL], both->rect.w, both->rect.h, error);

  NF_FOR_PARTS (part, image != NULL ? parts : 0)
    {
      const NfSlice *slice = part == NF_PART_FOCUS ? &pair->focus : &pair->normal;
      const NfBitmap screen = nf_image_bitmap (image);
      const NfBitmap sheet = nf_image_bitmap (pair->art->images[part]);

      nf_draw (&screen, box, &sheet, slice,
               &(NfDrawOptions){ .scale = slice->scale / pair->scale });
    }
  return image;
}

static NfSliceEntry *
new_slice (const NfWidgetArt *art, NfSlice settings, const NfImage *image, NfNames *names)
{
  g_autofree char *wanted = g_strjoin (NF_FLAT_FOCUS_JOINT, art->slices[NF_PART_FOCUS]->name,
                                       art->slices[NF_PART_NORMAL]->name, NULL);
  const char *name = nf_names_claim (names, wanted);
  g_autoptr (NfImageSource) source = nf_image_source_new_unsaved (name, image);
  NfSliceEntry *slice;

  settings.rect = (NfRect){ 0 };
  slice = nf_slice_entry_new (name, source, &settings);
  /* Whatever it loses has been reported for the two that it is made from. */
  slice->inferred = NF_ALL_SETTINGS;
  return slice;
}

static gboolean
flatten (
  const NfFormat *format, NfExportWidget *widget, GPtrArray *slices, NfNames *names, GError **error)
{
  const NfWidgetArt *art = widget->art;
  const NfSlice normal = get_drawn (format, &art->settings[NF_PART_NORMAL]);
  const NfSlice focus = get_drawn (format, &art->settings[NF_PART_FOCUS]);
  const Pair pair = { art, normal, focus, MIN (normal.scale, focus.scale) };
  const NfSlice both = join_settings (&pair);
  g_autoptr (NfImage) flat = draw (&pair, &both, NF_PART (NORMAL) | NF_PART (FOCUS), error);
  g_autoptr (NfImage) alone = flat != NULL ? draw (&pair, &both, NF_PART (FOCUS), error) : NULL;
  NfSliceEntry *slice;

  if (alone == NULL)
    return nf_fail_in_widget (error, art->entry->name);
  if (nf_image_equal (flat, alone))
    return TRUE;
  slice = new_slice (art, both, flat, names);
  widget->flat_focus = slice->id;
  g_ptr_array_add (slices, slice);
  return TRUE;
}

gboolean
nf_export_flatten_focus (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) slices = nf_slices_copy (export->project->state->slices);
  g_autoptr (NfNames) names = nf_slices_claim_names (slices);

  for (guint i = 0; i < export->widgets->len; i++)
    {
      NfExportWidget *widget = &g_array_index (export->widgets, NfExportWidget, i);
      NfImage *const *images = widget->art->images;

      if (export->format->widgets->swaps_focus[widget->widget.kind] &&
          images[NF_PART_NORMAL] != NULL && images[NF_PART_FOCUS] != NULL &&
          !flatten (export->format, widget, slices, names, error))
        return FALSE;
    }
  nf_project_set_slices (export->project, g_steal_pointer (&slices));
  return TRUE;
}
