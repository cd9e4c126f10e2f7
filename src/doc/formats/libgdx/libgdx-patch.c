/* Changes regions of a libGDX atlas, number by number, in the syntax that each one has. */

#include "doc/formats/common/text-patch.h"
#include "doc/formats/libgdx/libgdx-write.h"
#include "doc/formats/libgdx/records.h"

/* Does nothing where the record lacks the key. */
static void
set_numbers (
  NfTextPatch *patch, const NfGdxRecord *record, NfGdxKey key, const int *numbers, int count)
{
  NfSpan rest = record->values[key];

  for (int i = 0; i < count && rest.start != NULL; i++)
    {
      const NfSpan old = nf_span_split (&rest, ',');

      if (numbers[i] != record->numbers[key][i])
        nf_text_patch_set_int (patch, old, numbers[i]);
    }
}

/* From the line break before `value` to the end of its line. */
static NfSpan
find_line (NfSpan value)
{
  const char *start = value.start;

  while (*start != '\n' && *start != '\r')
    start--;
  return (NfSpan){ start - (start[0] == '\n' && start[-1] == '\r'),
                   value.end + strcspn (value.end, "\r\n") };
}

static void
remove_key (NfTextPatch *patch, const NfGdxRecord *record, NfGdxKey key)
{
  if (nf_gdx_has (record, key))
    nf_text_patch_replace (patch, find_line (record->values[key]), "");
}

/* Old parsers go by the order of the lines: the size, the split, then the pad. A new line is
 * indented and spaced like the one above it. */
static void
add_sides (NfTextPatch *patch, const NfGdxRecord *record, NfGdxKey key, const int sides[4])
{
  const NfGdxKey size = nf_gdx_has (record, NF_GDX_BOUNDS) ? NF_GDX_BOUNDS : NF_GDX_SIZE;
  const NfSpan above = record->values[nf_gdx_has (record, NF_GDX_SPLIT) ? NF_GDX_SPLIT : size];
  const char *line_break = find_line (above).start;
  const char *indent = line_break + strspn (line_break, "\r\n");
  const char *gap = above.start[-1] == ' ' ? " " : "";
  g_autofree char *line = g_strdup_printf (
    "%.*s%s:%s%d,%s%d,%s%d,%s%d", (int) strspn (indent, " \t"), indent, nf_gdx_key_name (key), gap,
    sides[0], gap, sides[1], gap, sides[2], gap, sides[3]);

  nf_text_patch_add_below (patch, above.start, line);
}

static void
set_sides (NfTextPatch *patch, const NfGdxRecord *record, NfGdxKey key, const int sides[4])
{
  if (nf_gdx_has (record, key))
    set_numbers (patch, record, key, sides, 4);
  else
    add_sides (patch, record, key, sides);
}

static void
move (NfTextPatch *patch, const NfGdxRecord *record, NfRect rect)
{
  const int bounds[] = { rect.x, rect.y, rect.w, rect.h };

  set_numbers (patch, record, NF_GDX_BOUNDS, bounds, 4);
  set_numbers (patch, record, NF_GDX_XY, bounds, 2);
  set_numbers (patch, record, NF_GDX_SIZE, bounds + 2, 2);
  set_numbers (patch, record, NF_GDX_ORIG, bounds + 2, 2);
  set_numbers (patch, record, NF_GDX_OFFSETS, (const int[]){ 0, 0, rect.w, rect.h }, 4);
}

static void
set_borders (NfTextPatch *patch, const NfGdxRecord *record, const NfRegionEdit *edit)
{
  int split[4];
  int pad[4];

  nf_gdx_get_sides (&edit->region->frame, edit->settings.border, split);
  nf_gdx_get_sides (&edit->region->frame, edit->settings.padding, pad);
  /* A side of -1 follows the split, and stays while that is right. */
  for (int i = 0; i < 4; i++)
    if (record->numbers[NF_GDX_PAD][i] == -1 && pad[i] == split[i])
      pad[i] = -1;
  if ((edit->changed & NF_PROPERTY (BORDER)) || !nf_gdx_has (record, NF_GDX_SPLIT))
    set_sides (patch, record, NF_GDX_SPLIT, split);
  if (edit->settings.has_padding)
    set_sides (patch, record, NF_GDX_PAD, pad);
  else
    remove_key (patch, record, NF_GDX_PAD);
}

void
nf_gdx_patch (NfTextPatch *patch, const cJSON *json, const GArray *edits)
{
  for (guint i = 0; i < edits->len; i++)
    {
      const NfRegionEdit *edit = &g_array_index (edits, NfRegionEdit, i);
      const char *cursor = edit->region->line;
      NfGdxRecord record;

      nf_gdx_read_record (patch->text, &cursor, &record, NULL);
      if (edit->changed & NF_PROPERTY (RECT))
        move (patch, &record, edit->settings.rect);
      if (edit->has_borders && (edit->changed & ~NF_PROPERTY (RECT)))
        set_borders (patch, &record, edit);
      else if (!edit->has_borders && edit->region->has_borders)
        {
          remove_key (patch, &record, NF_GDX_SPLIT);
          remove_key (patch, &record, NF_GDX_PAD);
        }
    }
}
