/* libGDX's texture atlas, in its legacy and its current syntax.
 *
 * A line with a colon is a key and its values. Any other line names a page or a region. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/text.h"
#include "doc/formats/common/assets.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"

typedef enum
{
  KEY_BOUNDS,
  KEY_XY,
  KEY_SIZE,
  KEY_OFFSETS,
  KEY_OFFSET,
  KEY_ORIG,
  KEY_SPLIT,
  KEY_PAD,
  KEY_INDEX,
  KEY_ROTATE,
  KEY_FILTER,
  KEY_PMA,
  N_KEYS,
} Key;

static const struct
{
  const char *name;
  int count; /* of its numbers; with none, its value is words */
} keys[N_KEYS] = {
  [KEY_BOUNDS] = { "bounds", 4 },   [KEY_XY] = { "xy", 2 },         [KEY_SIZE] = { "size", 2 },
  [KEY_OFFSETS] = { "offsets", 4 }, [KEY_OFFSET] = { "offset", 2 }, [KEY_ORIG] = { "orig", 2 },
  [KEY_SPLIT] = { "split", 4 },     [KEY_PAD] = { "pad", 4 },       [KEY_INDEX] = { "index", 1 },
  [KEY_ROTATE] = { "rotate" },      [KEY_FILTER] = { "filter" },    [KEY_PMA] = { "pma" },
};

/* A page or a region: its name and the keys below it. */
typedef struct
{
  NfSpan name;
  gboolean follows_gap;
  NfSpan values[N_KEYS];
  int numbers[N_KEYS][4];
} Record;

typedef struct
{
  NfImport *import;
  NfImageSource *sheet;
  NfFilter filter;
} Page;

static void
clear_page (Page *page)
{
  g_clear_pointer (&page->sheet, nf_image_source_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Page, clear_page)

static gboolean
has (const Record *record, Key key)
{
  return record->values[key].start != NULL;
}

static gboolean
read_numbers (NfSpan rest, int count, int *numbers, GError **error)
{
  for (int i = 0; i < count; i++)
    if (!nf_span_to_int (nf_span_split (&rest, ','), &numbers[i], error))
      return FALSE;
  return count == 0 || rest.start == rest.end ||
         nf_fail (error, NF_ERROR_INVALID, _ ("there are too many numbers"));
}

static gboolean
read_key (Record *record, NfSpan name, NfSpan value, GError **error)
{
  for (Key key = 0; key < N_KEYS; key++)
    {
      if (!nf_span_is (name, keys[key].name))
        continue;
      if (has (record, key))
        return nf_fail (error, NF_ERROR_INVALID,
                        _ ("“%s” is given twice; a name above it is missing or has a colon"),
                        keys[key].name);
      record->values[key] = nf_span_trim (value);
      return read_numbers (value, keys[key].count, record->numbers[key], error) ||
             nf_fail_in_key (error, keys[key].name);
    }
  return TRUE;
}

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
get_rect (const Record *record, Key whole, Key corner, Key size)
{
  const int *xy = record->numbers[has (record, whole) ? whole : corner];
  const int *wh = has (record, whole) ? record->numbers[whole] + 2 : record->numbers[size];

  return (NfRect){ xy[0], xy[1], wh[0], wh[1] };
}

static gboolean
read_frame (const Record *record, NfFrame *frame, GError **error)
{
  const NfRect trim = get_rect (record, KEY_OFFSETS, KEY_OFFSET, KEY_ORIG);

  *frame = nf_frame_plain (get_rect (record, KEY_BOUNDS, KEY_XY, KEY_SIZE));
  if (!has (record, KEY_BOUNDS) && !(has (record, KEY_XY) && has (record, KEY_SIZE)))
    return nf_fail (error, NF_ERROR_INVALID, _ ("a region needs “bounds”, or “xy” and “size”"));
  /* The offset is from the bottom. */
  if (trim.w != 0 || trim.h != 0)
    frame->trim = (NfRect){ trim.x, trim.h - trim.y - frame->rect.h, trim.w, trim.h };
  return read_turns (record->values[KEY_ROTATE], &frame->turns, error);
}

/* The file measures left, right, top and bottom from the pixels that the packer kept. */
static NfInsets
get_insets (const int sides[4], const NfFrame *frame)
{
  const NfRect kept = { frame->trim.x, frame->trim.y, frame->rect.w, frame->rect.h };
  const NfInsets cut = nf_borders_around (kept, frame->trim.w, frame->trim.h);

  return (NfInsets){ sides[0] + cut.left, sides[2] + cut.top, sides[1] + cut.right,
                     sides[3] + cut.bottom };
}

static NfSlice
get_settings (const Record *record, const NfFrame *frame, NfFilter filter)
{
  const int *split = record->numbers[KEY_SPLIT];
  NfSlice settings = { .has_padding = has (record, KEY_PAD), .filter = filter };
  int pad[4];

  /* A side of -1 follows the split. */
  for (int i = 0; i < 4; i++)
    pad[i] = record->numbers[KEY_PAD][i] == -1 ? split[i] : record->numbers[KEY_PAD][i];
  if (has (record, KEY_SPLIT))
    settings.border = get_insets (split, frame);
  if (settings.has_padding)
    settings.padding = get_insets (pad, frame);
  return settings;
}

/* The packer turns a file's closing “_3” into an index. */
static char *
get_name (const Record *record)
{
  const int index = has (record, KEY_INDEX) ? record->numbers[KEY_INDEX][0] : -1;
  g_autofree char *name = nf_span_dup (record->name);

  return index < 0 ? g_steal_pointer (&name) : g_strdup_printf ("%s_%d", name, index);
}

static gboolean
add_region (const Page *page, const Record *record, GError **error)
{
  g_autofree char *name = get_name (record);
  NfSlice settings;
  NfFrame frame;

  if (page->sheet == NULL)
    return nf_fail (error, NF_ERROR_INVALID,
                    _ ("the name of an image must come before any region"));
  if (!read_frame (record, &frame, error))
    return nf_fail_in_slice (error, name);
  settings = get_settings (record, &frame, page->filter);
  return nf_atlas_add (page->import, name, page->sheet, &frame, &settings,
                       has (record, KEY_SPLIT) ? NF_BORDERS_GIVEN : NF_BORDERS_UNKNOWN, error);
}

static void
turn_page (Page *page, const Record *record)
{
  g_autofree char *image = nf_span_dup (record->name);
  NfSpan filters = record->values[KEY_FILTER];
  const NfSpan reducing = nf_span_split (&filters, ',');
  const NfSpan enlarging = filters.start != NULL ? nf_span_trim (filters) : reducing;

  clear_page (page);
  page->sheet = nf_atlas_find_sheet (page->import, image);
  page->filter = nf_span_is (enlarging, "Linear") ? NF_LINEAR : NF_NEAREST;
  if (nf_span_is (record->values[KEY_PMA], "true"))
    nf_image_source_derive (&page->sheet, NF_SOURCE_STRAIGHT, NULL);
}

static gboolean
finish_record (Page *page, const Record *record, GError **error)
{
  if (record->name.start == NULL)
    return TRUE;
  if (record->follows_gap && !has (record, KEY_BOUNDS) && !has (record, KEY_XY))
    {
      turn_page (page, record);
      return TRUE;
    }
  return add_region (page, record, error) ||
         nf_fail_at (error, page->import->input->text, record->name.start);
}

static gboolean
read_libgdx (NfImport *import, GError **error)
{
  const char *cursor = import->input->text;
  g_auto (Page) page = { import };
  gboolean follows_gap = TRUE;
  Record record = { 0 };

  while (*cursor != '\0')
    {
      NfSpan rest = nf_text_next_line (&cursor);
      const NfSpan name = nf_span_split (&rest, ':');

      if (rest.start != NULL)
        {
          if (!read_key (&record, name, rest, error))
            return nf_fail_at (error, import->input->text, name.start);
        }
      else if (name.start == name.end)
        follows_gap = TRUE;
      else
        {
          if (!finish_record (&page, &record, error))
            return FALSE;
          record = (Record){ name, follows_gap };
          follows_gap = FALSE;
        }
    }
  return finish_record (&page, &record, error);
}

/* A name is a whole line, which the parser trims, and a colon would make it a key. */
static char *
sanitize_region (const char *name)
{
  char *region = g_strdup (name);

  for (char *p = region; *p != '\0'; p++)
    if (*p == ':' || g_ascii_iscntrl (*p) || (*p == ' ' && (p == region || p[1] == '\0')))
      *p = '_';
  return region;
}

static const NfNameStyle region_names = { sanitize_region, '-', .is_case_sensitive = TRUE };

/* The legacy syntax, which every version reads. Old parsers go by the order of the lines. */
static void
put_region (GString *out, const char *name, const NfSlice *slice)
{
  nf_template_append (out,
                      "${name}\n"
                      "  rotate: false\n"
                      "  xy: ${x}, ${y}\n"
                      "  size: ${w}, ${h}\n"
                      "  split: ${left}, ${right}, ${top}, ${bottom}\n",
                      slice, "name", name, NULL);
  if (slice->has_padding)
    nf_template_append (out, "  pad: ${pad_left}, ${pad_right}, ${pad_top}, ${pad_bottom}\n", slice,
                        NULL);
  nf_template_append (out, "  orig: ${w}, ${h}\n  offset: 0, 0\n  index: -1\n", slice, NULL);
}

static void
put_page (GString *out, const NfExport *export, const GArray *members, const GPtrArray *names)
{
  const NfExportSlice *first = nf_export_slice (export, g_array_index (members, guint, 0));
  const NfExportImage *page = nf_export_image (export, first->image);

  g_string_append_printf (
    out, "%s%s\nsize: %d, %d\nformat: RGBA8888\nfilter: %s\nrepeat: none\n",
    out->len > 0 ? "\n" : "", page->file, page->image->width, page->image->height,
    first->settings.filter == NF_NEAREST ? "Nearest, Nearest" : "Linear, Linear");
  for (guint i = 0; i < members->len; i++)
    {
      const guint index = g_array_index (members, guint, i);

      put_region (out, names->pdata[index], &nf_export_slice (export, index)->settings);
    }
}

static gboolean
write_libgdx (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &region_names);
  g_autoptr (GPtrArray) pages = nf_export_group_slices (export);
  g_autofree char *file = g_strconcat (export->stem, ".atlas", NULL);
  g_autofree char *asset = nf_export_asset_path (export, file);
  g_autofree char *atlas = nf_quote (asset, NF_QUOTE_JSON);
  g_autofree char *first = nf_quote (names->pdata[0], NF_QUOTE_JSON);
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < pages->len; i++)
    put_page (out, export, pages->pdata[i], names);
  nf_export_add_text (export, file, "", out);
  nf_export_add_images (export);
  export->usage = g_strdup_printf ("NinePatch patch = new TextureAtlas(%s).createPatch(%s);\n"
                                   "patch.draw(batch, 20, 20, 300, 120);",
                                   atlas, first);
  return TRUE;
}

const NfFormat nf_format_libgdx = {
  .id = "libgdx",
  .title = N_("libGDX"),
  .suffixes = { ".atlas" },
  .syntax = NF_SYNTAX_TEXT,
  .read = read_libgdx,
  .marks_every_frame = TRUE,
  .write = write_libgdx,
  .abilities = {
    .filter = NF_PER_IMAGE,
    .has_regions = TRUE,
    .carries = NF_PROPERTY (PADDING),
    .needs_middle = TRUE,
    .samples_neighbors = TRUE,
    .insets_samples = TRUE,
  },
  .is_engine = TRUE,
};
