#include "engines/stage.h"

#include "doc/formats/common/quoting.h"
#include "doc/formats/samples.h"
#include "doc/project-io/open.h"

#define GAP 2

/* Odd, so that a channel can be turned back into a coordinate. */
#define RED_STEP 37
#define RED_INVERSE 173
#define GREEN_STEP 59
#define GREEN_INVERSE 243

static const struct
{
  const char *name, *keys;
} kinds[] = {
  { "stretch", SAMPLE_PANEL ", " SAMPLE_PADDING },
  { "tile", SAMPLE_PANEL ", 'fill': 'tile'" },
  { "round", SAMPLE_PANEL ", 'fill': 'round'" },
  { "mixed", SAMPLE_PANEL ", 'fill': { 'x': 'tile', 'y': 'stretch' }, 'hide': ['center']" },
  { "fancy", SAMPLE_PANEL
    ", 'fill': { 'x': 'mirror', 'y': 'round', 'top': 'stretch' }, 'anchor': 'end', 'hide': ['left']" },
  { "pinned", SAMPLE_PANEL ", 'pins': { 'x': [[10, 12], [15, 16]], 'y': [[9, 13]] }" },
  { "even",
    "'rect': { 'x': 1, 'y': 9, 'w': 17, 'h': 15 }, 'border': { 'left': 2, 'top': 4, 'right': 3, 'bottom': 3 }" },
  { "meeting",
    "'rect': { 'x': 20, 'y': 20, 'w': 9, 'h': 8 }, 'border': { 'left': 4, 'top': 3, 'right': 5, 'bottom': 5 }, 'fill': { 'x': 'tile' }" },
  { "bar",
    "'rect': { 'x': 3, 'y': 25, 'w': 16, 'h': 7 }, 'border': { 'left': 4, 'top': 0, 'right': 3, 'bottom': 0 }" },
  { "whole", "'border': { 'left': 3, 'top': 6, 'right': 8, 'bottom': 2 }" },
};

static guint8
blue_at (int x, int y)
{
  return (guint8) ((x * 7919U + y * 104729U) * 2654435761U >> 24) | 1;
}

gboolean
stage_locate (NfColor color, int position[2])
{
  position[0] = (guint8) (color.r * RED_INVERSE);
  position[1] = (guint8) (color.g * GREEN_INVERSE);
  return color.b == blue_at (position[0], position[1]);
}

Stage *
stage_new (const char *target)
{
  g_autoptr (NfImage) sheet = nf_image_new (37, 35, NULL);
  Stage *self = g_new (Stage, 1);

  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      *nf_image_at (sheet, x, y) = (NfColor){ x * RED_STEP, y * GREEN_STEP, blue_at (x, y), 255 };
  test_write_image ("sheet.png", sheet);

  *self = (Stage){ target, g_array_new (FALSE, FALSE, sizeof (StageCase)) };
  g_test_queue_free (self);
  g_test_queue_destroy ((GDestroyNotify) g_array_unref, self->cases);
  return self;
}

gboolean
stage_add (Stage *self, StageCase item)
{
  NfRect *shelf = &self->shelf;

  if (shelf->w + item.place.w > STAGE_WIDTH)
    *shelf = (NfRect){ .y = shelf->y + shelf->h + GAP };
  if (shelf->y + item.place.h > STAGE_HEIGHT)
    return FALSE;
  item.place.x = shelf->w;
  item.place.y = shelf->y;
  shelf->w += item.place.w + GAP;
  shelf->h = MAX (shelf->h, item.place.h);
  g_array_append_val (self->cases, item);
  return TRUE;
}

void
stage_write_cases (const Stage *self)
{
  g_autoptr (GString) table = g_string_new (NULL);

  for (guint i = 0; i < self->cases->len; i++)
    {
      const StageCase *item = &g_array_index (self->cases, StageCase, i);
      g_autofree char *handle = g_uri_escape_string (item->handle, NULL, FALSE);
      char scale[G_ASCII_DTOSTR_BUF_SIZE];

      g_string_append_printf (table, "%s\t%s\t%d\t%d\t%d\t%d\t%s\n", item->folder, handle,
                              item->place.x, item->place.y, item->place.w, item->place.h,
                              g_ascii_dtostr (scale, sizeof scale, item->scale));
    }
  test_write ("cases.tsv", table->str);
}

/* Returns the document's path. */
static const char *
write_document (const char *stem, int max_scale, gboolean with_odd_names)
{
  g_autoptr (GString) text = g_string_new ("{ 'ninefold': 1, 'slices': [");
  g_autofree char *name = g_strconcat (stem, ".nine.json", NULL);

  for (int scale = 1; scale <= max_scale; scale++)
    for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
      g_string_append_printf (text,
                              "{ 'name': '%s-%s-%d', 'image': 'sheet.png', 'scale': %d, %s },",
                              stem, kinds[i].name, scale, scale, kinds[i].keys);
  g_strdelimit (text->str, "'", '"');
  for (int i = 0; with_odd_names && sample_odd_names[i] != NULL; i++)
    {
      g_autofree char *quoted = nf_quote (sample_odd_names[i], NF_QUOTE_JSON);

      g_string_append_printf (text,
                              "{ \"name\": %s, \"image\": \"sheet.png\", \"border\": 2, "
                              "\"rect\": { \"x\": %d, \"y\": %d, \"w\": 7, \"h\": 5 } },",
                              quoted, i % 8, i / 8);
    }
  g_string_append (g_string_truncate (text, text->len - 1), "] }");
  return test_write (name, text->str);
}

static GPtrArray *
find_handles (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *handles = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (handles, g_match_info_fetch (match, 1));
  g_test_queue_destroy ((GDestroyNotify) g_ptr_array_unref, handles);
  return handles;
}

/* The art's own size, then sizes around the least, with odd and even room, and too small. */
static void
list_sizes (GArray *cases, StageCase item, int count)
{
  const NfSize least = nf_min_size (&item.slice, item.scale);
  const NfSize own = { nf_scaled (item.slice.rect.w, item.scale),
                       nf_scaled (item.slice.rect.h, item.scale) };
  const NfSize sizes[] = {
    { own.w + 41, own.h + 6 },    own,
    { own.w + 8, own.h + 27 },    { least.w + 54, least.h + 18 },
    { least.w + 1, least.h + 3 }, { least.w - 3, own.h },
  };

  for (int i = 0; i < MIN (count, (int) G_N_ELEMENTS (sizes)); i++)
    {
      item.place = (NfRect){ 0, 0, sizes[i].w, sizes[i].h };
      g_array_append_val (cases, item);
    }
}

static void
list_cases (GArray *cases,
            const char *folder,
            const char *paths,
            const char *pattern,
            gboolean in_paths,
            int scale)
{
  g_autofree char *name = g_strconcat (folder, ".nine.json", NULL);
  g_autofree char *first = g_strndup (paths, strcspn (paths, "\n"));
  NfProject *project =
    nf_open ((const char *const[]){ test_path (name), NULL }, &(NfOpenOptions){ 0 }, NULL);
  const GPtrArray *handles =
    pattern ? find_handles (pattern, in_paths ? paths : test_read (test_path (first))) : NULL;

  g_test_queue_destroy ((GDestroyNotify) nf_project_free, project);
  g_assert_true (handles == NULL || handles->len == project->state->slices->len);
  for (guint i = 0; i < project->state->slices->len; i++)
    {
      const NfSliceEntry *slice = project->state->slices->pdata[i];
      StageCase item = { folder, slice->name, handles ? handles->pdata[i] : slice->name };

      nf_image_unref (nf_project_resolve (project, slice, &item.slice, NULL));
      item.scale = (float) MAX (scale, item.slice.scale);
      list_sizes (cases, item, g_str_has_prefix (slice->name, folder) ? G_MAXINT : 1);
    }
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return ((const StageCase *) b)->place.h - ((const StageCase *) a)->place.h;
}

Stage *
stage_new_standard (const char *target, const char *handle_pattern, gboolean in_paths)
{
  Stage *self = stage_new (target);
  g_autoptr (GArray) cases = g_array_new (FALSE, FALSE, sizeof (StageCase));
  const char *own = test_succeeds (
    test_cli ("export", write_document ("own", 3, TRUE), "--to", target, "-o", "own"));
  const char *twice = test_succeeds (test_cli ("export", write_document ("twice", 1, FALSE), "--to",
                                               target, "-o", "twice", "--scale", "2"));

  list_cases (cases, "own", own, handle_pattern, in_paths, 1);
  list_cases (cases, "twice", twice, handle_pattern, in_paths, 2);
  g_array_sort (cases, compare_heights);
  for (guint i = 0; i < cases->len; i++)
    g_assert_true (stage_add (self, g_array_index (cases, StageCase, i)));
  stage_write_cases (self);
  return self;
}

void
stage_copy_fixture (const char *name, const char *as)
{
  g_autofree char *path = g_build_filename ("tests/engines/fixtures", name, NULL);

  test_write (as, test_read (test_source_path (path)));
}

const char *
stage_run_argv (const char *const *argv)
{
  g_autofree char *home = g_strconcat ("HOME=", test_path ("."), NULL);
  g_autofree char *path = g_strconcat ("PATH=", g_getenv ("PATH"), NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) command = NULL;

  g_strv_builder_add_many (builder, "env", "--ignore-environment", home, path, "LC_ALL=C.UTF-8",
                           "LIBGL_ALWAYS_SOFTWARE=1", "timeout", "300", "xvfb-run",
                           "--auto-servernum", "--server-args=-screen 0 1600x1100x24 -nolisten tcp",
                           NULL);
  g_strv_builder_addv (builder, (const char **) argv);
  command = g_strv_builder_end (builder);
  return test_succeeds (test_run_argv ((const char *const *) command));
}
