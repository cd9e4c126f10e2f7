/* HTML's own controls, skinned by the CSS export and worked with Chromium's pointer and keys. */

#include "doc/base/json.h"
#include "doc/formats/opening.h"
#include "doc/formats/theme-kit.h"
#include "doc/widgets/kit.h"
#include "engines/stage.h"

#define SIDE 160
#define MARGIN 10
#define LENGTH 136

static const char *const folders[] = { "linked", "embedded" };

/* Each applies to the kinds that have its part. */
static const struct
{
  const char *name;
  NfWidgetPart part;
  NfWidgetState state;
} looks[] = {
  { "rest", NF_PART_NORMAL },
  { "low", NF_PART_TRACK, { .value = 0.125F, .page = 0.25F } },
  { "full", NF_PART_TRACK, { .value = 1, .page = 0.5F } },
  { "off", NF_PART_OFF },
  { "on", NF_PART_ON, { .selected = true } },
  { "hovered", NF_PART_HOVER, { .value = 0.5F, .page = 0.5F, .hovered = true } },
  { "pressed", NF_PART_HOVER, { .value = 0.5F, .page = 0.5F, .hovered = true, .pressed = true } },
  { "selected", NF_PART_SELECTED, { .hovered = true, .selected = true } },
  { "disabled", NF_PART_DISABLED, { .hovered = true, .disabled = true } },
  { "focused", NF_PART_FOCUS, { .focused = true } },
  { "focused-hovered",
    NF_PART_PRESSED,
    { .value = 0.5F, .page = 0.5F, .hovered = true, .focused = true } },
};

typedef struct
{
  const char *file;
  NfImage *expected;
} Picture;

static NfRect
choose_target (const NfWidgetArt *art)
{
  const NfWidget *widget = &art->widget;
  const NfSize least = nf_widget_min_size (widget, (NfSize){ 0 }, 0);
  const NfSlice *track = widget->parts[NF_PART_TRACK];

  if (widget->kind == NF_WIDGET_CHECKBOX)
    return (NfRect){ MARGIN, MARGIN, LENGTH, least.h };
  if (track == NULL)
    return (NfRect){ MARGIN, MARGIN, LENGTH, 45 };
  /* A scrollbar is as thick as its track. */
  if (widget->vertical)
    return (NfRect){ MARGIN, MARGIN, MAX (least.w, nf_scaled (track->rect.w, track->scale)),
                     LENGTH };
  return (NfRect){ MARGIN, MARGIN, LENGTH, MAX (least.h, nf_scaled (track->rect.h, track->scale)) };
}

static void
add_ints (cJSON *object, const char *key, const int *values, int count)
{
  cJSON_AddItemToObject (object, key, cJSON_CreateIntArray (values, count));
}

static void
add_state (cJSON *control, NfWidgetState state, const NfWidgetLayout *layout)
{
  const NfRect top = layout->layers[layout->count - 1].target;
  const NfColor text = layout->text;

  cJSON_AddNumberToObject (control, "value", state.value);
  cJSON_AddNumberToObject (control, "page", state.page);
  cJSON_AddBoolToObject (control, "hovered", state.hovered);
  cJSON_AddBoolToObject (control, "pressed", state.pressed);
  cJSON_AddBoolToObject (control, "focused", state.focused);
  cJSON_AddBoolToObject (control, "disabled", state.disabled);
  cJSON_AddBoolToObject (control, "selected", state.selected);
  add_ints (control, "pointer", (const int[]){ top.x + top.w / 2, top.y + top.h / 2 }, 2);
  add_ints (control, "color", (const int[]){ text.r, text.g, text.b, text.a }, 4);
}

/* A bare element has no class, and is skinned as the first widget of its kind. */
static Picture
add_control (cJSON *controls, const NfWidgetArt *art, gsize look, gboolean is_bare)
{
  const NfRect target = choose_target (art);
  const Picture picture = { format_text ("%s-%s%s.png", art->entry->name, looks[look].name,
                                         is_bare ? "-bare" : ""),
                            new_image (SIDE, SIDE) };
  const NfBitmap screen = nf_image_bitmap (picture.expected);
  cJSON *control = nf_json_new_rect (target);
  NfWidgetLayout layout;

  for (int i = 0; i < SIDE * SIDE; i++)
    picture.expected->pixels[i].a = 255;
  layout = draw_widget_art (art, &screen, target, 0, looks[look].state);
  cJSON_AddStringToObject (control, "file", picture.file);
  cJSON_AddStringToObject (control, "name", is_bare ? "" : art->entry->name);
  cJSON_AddStringToObject (control, "kind", nf_widget_kind_keywords[art->entry->kind]);
  cJSON_AddBoolToObject (control, "vertical", art->entry->vertical);
  add_state (control, looks[look].state, &layout);
  cJSON_AddItemToArray (controls, control);
  return picture;
}

static gboolean
applies (const NfWidget *widget, gsize look)
{
  /* With no art for it, the browser shows focus in its own way. */
  return (nf_widget_parts (widget->kind) & 1U << looks[look].part) &&
         (!looks[look].state.focused || widget->parts[NF_PART_FOCUS] != NULL);
}

static GArray *
write_controls (const NfProject *project)
{
  g_autoptr (GPtrArray) arts = nf_project_resolve_widgets (project);
  g_autoptr (cJSON) root =
    cJSON_Parse ("{ \"clip\": { \"x\": 0, \"y\": 0, \"scale\": 1, \"width\": " G_STRINGIFY (
      SIDE) ", \"height\": " G_STRINGIFY (SIDE) " } }");
  cJSON *controls = cJSON_AddArrayToObject (root, "controls");
  GArray *pictures = g_array_new (FALSE, FALSE, sizeof (Picture));
  g_autoptr (GString) text = NULL;

  for (guint i = 0; i < arts->len; i++)
    for (gsize look = 0; look < G_N_ELEMENTS (looks); look++)
      {
        const NfWidgetArt *art = arts->pdata[i];
        const NfWidgetKind kind = art->entry->kind;
        const gboolean has_bare =
          kind != NF_WIDGET_PANEL &&
          nf_widgets_find_kind (project->state->widgets, kind) == art->entry;

        for (int is_bare = FALSE; applies (&art->widget, look) && is_bare <= has_bare; is_bare++)
          g_array_append_vals (pictures,
                               (const Picture[]){ add_control (controls, art, look, is_bare) }, 1);
      }
  text = nf_json_print (root, 2);
  test_write ("controls.json", text->str);
  return pictures;
}

static void
compare (const char *folder, const Picture *picture)
{
  g_autoptr (NfImage) actual =
    test_read_image (test_path (format_text ("%s/%s", folder, picture->file)));
  int wrong = 0, first = 0;

  g_assert_cmpint (actual->width, ==, SIDE);
  g_assert_cmpint (actual->height, ==, SIDE);
  for (int i = SIDE * SIDE - 1; i >= 0; i--)
    if (memcmp (&actual->pixels[i], &picture->expected->pixels[i], sizeof (NfColor)) != 0)
      {
        wrong++;
        first = i;
      }
  if (wrong == 0)
    return;
  g_test_message ("%s/%s: %d pixels differ, from %d, %d", folder, picture->file, wrong,
                  first % SIDE, first / SIDE);
  g_test_fail ();
}

static void
test_controls (void)
{
  const NfProject *project = theme_kit_write ();
  g_autoptr (GArray) pictures = NULL;

  nf_project_load_images (project);
  pictures = write_controls (project);
  test_succeeds (test_cli ("export", "kit.nine.json", "--to", "css", "-o", "linked", "--strict"));
  test_succeeds (test_cli ("export", "kit.nine.json", "--to", "css", "-o", "embedded", "--embed"));
  stage_copy_fixture ("theme.html", "theme.html");
  stage_run ("node", test_source_path ("tests/engines/fixtures/browse.mjs"), ".",
             "theme.html?linked", "theme.html?embedded");
  for (gsize folder = 0; folder < G_N_ELEMENTS (folders); folder++)
    for (guint i = 0; i < pictures->len; i++)
      compare (folders[folder], &g_array_index (pictures, Picture, i));
  g_test_message ("%u controls", pictures->len);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/web-theme/controls", test_controls);
  return g_test_run ();
}
