#include "doc/project-io/game.h"

#include "doc/base/json.h"

const NfImage *
write_row (const char *name, const char *colors)
{
  NfImage *image = new_image (26 * (int) strlen (colors) - 2, 24);

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        const char color = colors[x / 26];
        const gboolean is_frame = MIN (MIN (x % 26, 23 - x % 26), MIN (y, 23 - y)) < 3;

        if (x % 26 < 24 && color != ' ')
          *nf_image_at (image, x, y) =
            is_frame
              ? (NfColor){ 40, 30, 20, 255 }
              : (NfColor){ 200 * (color == 'r'), 200 * (color == 'g'), 200 * (color == 'b'), 255 };
      }
  test_write_art (name, image);
  return image;
}

const char *
cell (const char *name, int index, const char *more)
{
  return format_text (
    "{ 'name': '%s', 'image': 'sheet.png', 'border': 4, 'rect': { 'x': %d, 'y': 0, 'w': 24, 'h': 24 }%s%s }",
    name, 26 * index, *more != '\0' ? ", " : "", more);
}

void
write_document (const char *name, ...)
{
  const char *slices = "";
  va_list args;

  va_start (args, name);
  for (const char *slice; (slice = va_arg (args, const char *)) != NULL;)
    slices = format_text ("%s%s%s", slices, *slices != '\0' ? ", " : "", slice);
  va_end (args);
  write_quoted (name, format_text ("{ 'ninefold': 1, 'slices': [ %s ] }", slices));
}

void
write_atlas (const char *regions)
{
  g_auto (GStrv) list = g_strsplit (regions, " ", -1);
  const char *text = "sheet.png\nsize: 256, 24\nfilter: Nearest, Nearest\n";

  for (guint i = 0; list[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (list[i], ":", -1);
      const char *side = words[2];

      text = format_text ("%s%s\n  bounds: %d, 0, 24, 24\n  split: %s, %s, %s, %s\n", text,
                          words[0], 26 * (words[1][0] - '0'), side, side, side, side);
    }
  test_write ("skin.atlas", text);
}

void
edit_slice (const char *name, const char *keys)
{
  g_autoptr (cJSON) root = nf_json_parse (test_read (test_path ("ui.nine.json")), NULL);
  g_autofree char *quoted =
    g_strdelimit (g_strdup_printf ("{ %s }", keys != NULL ? keys : ""), "'", '"');
  g_autoptr (cJSON) changes = nf_json_parse (quoted, NULL);
  cJSON *slices = cJSON_GetObjectItem (root, "slices");
  cJSON *slice = slices->child;
  g_autoptr (GString) text = NULL;
  const cJSON *change;

  while (!g_str_equal (nf_json_get (slice, "name")->valuestring, name))
    slice = slice->next;
  cJSON_ArrayForEach (change, changes)
    {
      cJSON_DeleteItemFromObject (slice, change->string);
      cJSON_AddItemToObject (slice, change->string, cJSON_Duplicate (change, TRUE));
    }
  if (keys == NULL)
    cJSON_Delete (cJSON_DetachItemViaPointer (slices, slice));
  text = nf_json_print (root, 2);
  test_write ("ui.nine.json", text->str);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const NfSliceEntry *const *) a)->name,
                 (*(const NfSliceEntry *const *) b)->name);
}

const char *
describe_colors (const char *name)
{
  const NfProject *project = open_file (test_path (name));
  g_autoptr (GPtrArray) slices = nf_slices_copy (project->state->slices);
  const char *text = "";

  g_ptr_array_sort (slices, compare_names);
  for (guint i = 0; i < slices->len; i++)
    {
      const char *slice = ((const NfSliceEntry *) slices->pdata[i])->name;
      const NfImage *pixels = get_pixels (project, slice);
      const NfColor c = *nf_image_at (pixels, pixels->width / 2, pixels->height / 2);

      text = format_text ("%s%s%s:%c", text, i > 0 ? " " : "", slice,
                          c.r == 200   ? 'r'
                          : c.g == 200 ? 'g'
                          : c.b == 200 ? 'b'
                                       : '?');
    }
  return text;
}

const char *
list_visible (const char *folder)
{
  return shell ("cd '%s'; find . -type f ! -name '.*' | cut -c3- | LC_ALL=C sort | xargs echo -n",
                folder);
}
