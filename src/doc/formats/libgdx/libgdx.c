/* Reads libGDX's texture atlas. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/rect.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/libgdx/libgdx-write.h"
#include "doc/formats/libgdx/records.h"
#include "doc/formats/libgdx/skin.h"

typedef struct
{
  NfImport *import;
  NfImageSource *sheet;
  NfFilter filter;
  gboolean is_alone;
} Page;

static void
clear_page (Page *page)
{
  g_clear_pointer (&page->sheet, nf_image_source_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Page, clear_page)

/* The file counts degrees anticlockwise. */
static gboolean
read_turns (NfSpan value, int *turns, GError **error)
{
  static const struct
  {
    const char *word;
    int turns;
  } choices[] = {
    { "false", 0 }, { "0", 0 }, { "true", 3 }, { "90", 3 }, { "180", 2 }, { "270", 1 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    if (nf_span_is (value, choices[i].word))
      {
        *turns = choices[i].turns;
        return TRUE;
      }
  return value.start == NULL ||
         nf_fail (error, NF_ERROR_INVALID, _ ("“rotate” must be true, false, 0, 90, 180 or 270"));
}

/* The current syntax has one key where the legacy one has a key for each half. */
static NfRect
get_rect (const NfGdxRecord *record, NfGdxKey whole, NfGdxKey corner, NfGdxKey size)
{
  const int *xy = record->numbers[nf_gdx_has (record, whole) ? whole : corner];
  const int *wh = nf_gdx_has (record, whole) ? record->numbers[whole] + 2 : record->numbers[size];

  return (NfRect){ xy[0], xy[1], wh[0], wh[1] };
}

static gboolean
read_frame (const NfGdxRecord *record, NfFrame *frame, GError **error)
{
  const NfRect trim = get_rect (record, NF_GDX_OFFSETS, NF_GDX_OFFSET, NF_GDX_ORIG);

  *frame = nf_frame_plain (get_rect (record, NF_GDX_BOUNDS, NF_GDX_XY, NF_GDX_SIZE));
  if (!nf_gdx_has (record, NF_GDX_BOUNDS) &&
      !(nf_gdx_has (record, NF_GDX_XY) && nf_gdx_has (record, NF_GDX_SIZE)))
    return nf_fail (error, NF_ERROR_INVALID, _ ("a region needs “bounds”, or “xy” and “size”"));
  /* The offset is from the bottom. */
  if (trim.w != 0 || trim.h != 0)
    frame->trim = (NfRect){ trim.x, trim.h - trim.y - frame->rect.h, trim.w, trim.h };
  return read_turns (record->values[NF_GDX_ROTATE], &frame->turns, error);
}

/* The file measures left, right, top and bottom from the pixels that the packer kept. */
static NfInsets
get_insets (const int sides[4], const NfFrame *frame)
{
  return nf_insets_add ((NfInsets){ sides[0], sides[2], sides[1], sides[3] },
                        nf_frame_get_cut (frame));
}

static NfSlice
get_settings (const NfGdxRecord *record, const NfFrame *frame, NfFilter filter)
{
  const int *split = record->numbers[NF_GDX_SPLIT];
  NfSlice settings = { .has_padding = nf_gdx_has (record, NF_GDX_PAD), .filter = filter };
  int pad[4];

  /* A side of -1 follows the split. */
  for (int i = 0; i < 4; i++)
    pad[i] = record->numbers[NF_GDX_PAD][i] == -1 ? split[i] : record->numbers[NF_GDX_PAD][i];
  if (nf_gdx_has (record, NF_GDX_SPLIT))
    settings.border = get_insets (split, frame);
  if (settings.has_padding)
    settings.padding = get_insets (pad, frame);
  return settings;
}

static gboolean
add_region (const Page *page, const NfGdxRecord *record, GError **error)
{
  g_autofree char *name = nf_gdx_get_name (record);
  NfSlice settings;
  NfFrame frame;

  if (page->sheet == NULL)
    return nf_fail (error, NF_ERROR_INVALID,
                    _ ("the name of an image must come before any region"));
  if (!read_frame (record, &frame, error))
    return nf_fail_in_slice (error, name);
  settings = get_settings (record, &frame, page->filter);
  if (!nf_atlas_add (page->import, name, page->sheet, &frame, &settings,
                     nf_gdx_has (record, NF_GDX_SPLIT) ? NF_BORDERS_GIVEN : NF_BORDERS_UNKNOWN,
                     error))
    return FALSE;
  nf_atlas_note_region (page->import, record->name,
                        (NfRegion){ NULL, nf_gdx_get_index (record), frame,
                                    nf_gdx_has (record, NF_GDX_SPLIT), record->name.start });
  return TRUE;
}

static void
start_page (Page *page, const NfGdxRecord *record)
{
  g_autofree char *image = nf_span_dup (record->name);
  NfSpan filters = record->values[NF_GDX_FILTER];
  const NfSpan reducing = nf_span_split (&filters, ',');
  const NfSpan enlarging = filters.start != NULL ? nf_span_trim (filters) : reducing;

  clear_page (page);
  page->sheet = nf_atlas_find_sheet (page->import, image, page->is_alone);
  page->filter = nf_span_is (enlarging, "Linear") ? NF_LINEAR : NF_NEAREST;
  if (nf_span_is (record->values[NF_GDX_PMA], "true"))
    nf_image_source_derive (&page->sheet, NF_SOURCE_STRAIGHT, NULL);
}

static gboolean
count_page (const NfGdxRecord *record, gboolean is_page, gpointer count, GError **error)
{
  *(int *) count += is_page;
  return TRUE;
}

static gboolean
add_record (const NfGdxRecord *record, gboolean is_page, gpointer page, GError **error)
{
  if (is_page)
    start_page (page, record);
  return is_page || add_region (page, record, error);
}

static gboolean
read_libgdx (NfImport *import, GError **error)
{
  g_auto (Page) page = { import };
  int n_pages = 0;

  nf_gdx_visit_records (import->input->text, count_page, &n_pages, NULL);
  page.is_alone = n_pages == 1;
  if (!nf_gdx_visit_records (import->input->text, add_record, &page, error))
    return FALSE;
  if (import->wants_widgets)
    nf_gdx_read_skins_beside (import);
  return TRUE;
}

static const NfAtlasRules rules = { ".atlas", .turns = 3, .measures_kept = TRUE,
                                    .patch = nf_gdx_patch };

/* A skin's fonts are bitmaps. */
static const NfWidgetAbilities widget_abilities = {
  .lacks = { [NF_WIDGET_SCROLLBAR] = NF_PART (HOVER) | NF_PART (PRESSED) },
  .swaps_focus = { [NF_WIDGET_BUTTON] = TRUE, [NF_WIDGET_FIELD] = TRUE },
  .lacks_font = TRUE,
};

const NfFormat nf_format_libgdx = {
  .id = "libgdx",
  .title = N_("libGDX"),
  .suffixes = { ".atlas" },
  .syntax = NF_SYNTAX_TEXT,
  .read = read_libgdx,
  .marks_every_frame = TRUE,
  .write = nf_gdx_write,
  .atlas = &rules,
  .abilities = {
    .filter = NF_PER_IMAGE,
    .has_regions = TRUE,
    .carries = NF_PROPERTY (PADDING),
    .needs_middle = TRUE,
    .samples_neighbors = TRUE,
    .insets_samples = TRUE,
  },
  .widgets = &widget_abilities,
  .is_engine = TRUE,
};
