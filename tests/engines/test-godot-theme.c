/* Real controls under an exported theme, against the core's own layout of each widget. */

#include "doc/base/rect.h"
#include "doc/formats/godot-kit.h"
#include "doc/model/widget-art.h"
#include "doc/widgets/kit.h"
#include "engines/godot.h"

#define SIDE 240
#define MARGIN 8

typedef struct
{
  const char *widget, *type;
  NfSize size; /* before the scale */
  NfWidgetState state;
  const char *label, *variation;
} Case;

#define BUTTON(...)                                       \
  {                                                       \
    "button", "Button", { 60, 26 }, { __VA_ARGS__ }, "Ab" \
  }
#define DANGER(...)                                                 \
  {                                                                 \
    "danger", "Button", { 60, 26 }, { __VA_ARGS__ }, "Ab", "danger" \
  }
#define FIELD(...)                                         \
  {                                                        \
    "field", "LineEdit", { 80, 24 }, { __VA_ARGS__ }, "Ab" \
  }
#define TAB(...)                                    \
  {                                                 \
    "tab", "Tabs", { 0, 24 }, { __VA_ARGS__ }, "Ab" \
  }
#define BAR(...)                                         \
  {                                                      \
    "health", "ProgressBar", { 86, 14 }, { __VA_ARGS__ } \
  }
#define VOLUME(...)                                  \
  {                                                  \
    "volume", "HSlider", { 92, 20 }, { __VA_ARGS__ } \
  }
#define PITCH(...)                                  \
  {                                                 \
    "pitch", "VSlider", { 20, 92 }, { __VA_ARGS__ } \
  }
#define ACROSS(...)                                                  \
  {                                                                  \
    "across", "HScrollBar", { 84, 8 }, { .page = 0.5F, __VA_ARGS__ } \
  }
#define UPRIGHT(...)                                                  \
  {                                                                   \
    "upright", "VScrollBar", { 8, 84 }, { .page = 0.5F, __VA_ARGS__ } \
  }
#define CHECK(...)                                         \
  {                                                        \
    "check", "CheckBox", { 60, 20 }, { __VA_ARGS__ }, "Ab" \
  }

static const Case cases[] = {
  { "dialog", "Panel", { 70, 50 } },
  { "dialog", "PanelContainer", { 70, 50 } },
  { "Label", "PanelContainer", { 70, 50 }, .variation = "label" },
  BUTTON (0),
  BUTTON (.hovered = true),
  BUTTON (.pressed = true),
  BUTTON (.disabled = true),
  BUTTON (.focused = true, .hovered = true), /* Godot 3.2 counts a focused button as hovered */
  BUTTON (.focused = true, .pressed = true),
  DANGER (0),
  DANGER (.hovered = true),
  DANGER (.pressed = true, .focused = true),
  DANGER (.disabled = true),
  { "bare", "Button", { 42, 18 }, .variation = "bare" },
  FIELD (0),
  FIELD (.focused = true),
  FIELD (.disabled = true),
  TAB (0),
  TAB (.selected = true),
  TAB (.disabled = true),
  BAR (0),
  BAR (.value = 0.125F),
  BAR (.value = 0.5F),
  BAR (.value = 0.75F),
  BAR (.value = 1),
  VOLUME (0),
  VOLUME (.value = 0.25F),
  VOLUME (.value = 0.5F, .hovered = true),
  VOLUME (.value = 0.5F, .disabled = true),
  VOLUME (.value = 1),
  PITCH (0),
  PITCH (.value = 0.75F, .hovered = true),
  ACROSS (.value = 0),
  ACROSS (.value = 0.25F, .pressed = true),
  ACROSS (.value = 1, .focused = true),
  UPRIGHT (.value = 0.25F),
  UPRIGHT (.value = 0.5F, .hovered = true),
  UPRIGHT (.value = 1, .pressed = true),
  CHECK (0),
  CHECK (.selected = true),
  CHECK (.hovered = true, .focused = true),
  CHECK (.selected = true, .hovered = true),
};

typedef struct
{
  const NfProject *project;
  GPtrArray *arts;
  int scale;
} Kit;

/* NULL for one that was left out. */
static const NfWidgetArt *
find_art (const Kit *kit, const Case *item)
{
  const int index = nf_widgets_find_name (kit->project->state->widgets, item->widget);

  return index >= 0 ? kit->arts->pdata[index] : NULL;
}

static NfRect
place (const Kit *kit, const Case *item)
{
  return (NfRect){ item->size.w > 0 ? MARGIN : 0, MARGIN, item->size.w * kit->scale,
                   item->size.h * kit->scale };
}

/* Godot's knob is its art's length and the page's share of the rest, so the same knob needs a
 * smaller page. */
static double
convert_page (const NfWidget *widget, const NfWidgetLayout *layout, int scale)
{
  const NfDirection along = widget->vertical ? NF_DOWN : NF_ACROSS;
  const int art = nf_rect_length (widget->parts[NF_PART_KNOB]->rect, along) * scale;

  return (double) (nf_rect_length (layout->layers[1].target, along) - art) /
         (nf_rect_length (layout->content, along) - art);
}

static cJSON *
describe_case (const Kit *kit, const Case *item)
{
  const NfWidget *widget = &find_art (kit, item)->widget;
  const NfRect rect = place (kit, item);
  const NfWidgetLayout layout = nf_widget_layout (widget, rect, 0, item->state);
  const NfRect top = layout.layers[MAX (layout.count - 1, 0)].target;
  const int pointer[] = { top.x + top.w / 2, top.y + top.h / 2 };
  cJSON *object = cJSON_CreateObject ();

  cJSON_AddStringToObject (object, "type", item->type);
  cJSON_AddStringToObject (object, "variation", item->variation != NULL ? item->variation : "");
  cJSON_AddStringToObject (object, "label", item->label != NULL ? item->label : "");
  cJSON_AddItemToObject (object, "rect",
                         cJSON_CreateIntArray ((const int[]){ rect.x, rect.y, rect.w, rect.h }, 4));
  cJSON_AddItemToObject (object, "pointer", cJSON_CreateIntArray (pointer, 2));
  cJSON_AddNumberToObject (object, "value", item->state.value);
  cJSON_AddNumberToObject (object, "page",
                           item->state.page > 0 ? convert_page (widget, &layout, kit->scale) : 0);
  cJSON_AddBoolToObject (object, "hovered", item->state.hovered);
  cJSON_AddBoolToObject (object, "pressed", item->state.pressed);
  cJSON_AddBoolToObject (object, "focused", item->state.focused);
  cJSON_AddBoolToObject (object, "disabled", item->state.disabled);
  cJSON_AddBoolToObject (object, "selected", item->state.selected);
  return object;
}

/* Every pixel is ours, or else is in the content box and has exactly the label's colour. */
static void
compare_case (const Kit *kit, const Case *item, guint number, char **size)
{
  g_autoptr (NfImage) theirs = test_read_image (test_path (format_text ("shots/%u.png", number)));
  NfImage *ours = new_image (SIDE, SIDE);
  const NfBitmap screen = nf_image_bitmap (ours);
  NfRect rect = place (kit, item);
  NfWidgetLayout layout;
  int inked = 0, wrong = 0;

  rect.w = rect.w > 0 ? rect.w : (int) g_ascii_strtoll (size[0], NULL, 10);
  for (int i = 0; i < SIDE * SIDE; i++)
    ours->pixels[i] = (NfColor){ 0, 0, 0, 255 };
  layout = draw_widget_art (find_art (kit, item), &screen, rect, 0, item->state);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      const gboolean is_ink = memcmp (&theirs->pixels[i], &layout.text, sizeof (NfColor)) == 0 &&
                              nf_rect_contains (layout.content, i % SIDE, i / SIDE);

      if (memcmp (&theirs->pixels[i], &ours->pixels[i], sizeof (NfColor)) != 0)
        *(is_ink ? &inked : &wrong) += 1;
    }
  if (wrong > 0 || (inked > 0) != (item->label != NULL))
    {
      g_test_message ("case %u, “%s” at %s×%s: %d pixels differ, and %d are text", number,
                      item->widget, size[0], size[1], wrong, inked);
      g_test_fail ();
    }
}

static GPtrArray *
resolve_widgets (const NfProject *project)
{
  nf_project_load_images (project);
  return nf_project_resolve_widgets (project);
}

static void
draw_and_compare (const char *document, int scale)
{
  const NfProject *project = open_file (document);
  g_autoptr (GPtrArray) arts = resolve_widgets (project);
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  g_autoptr (cJSON) list = cJSON_CreateArray ();
  g_autoptr (GPtrArray) sizes = NULL;
  g_autoptr (GString) text = NULL;
  const Kit kit = { project, arts, scale };

  for (const Case *item = cases; item < cases + G_N_ELEMENTS (cases); item++)
    if (find_art (&kit, item) != NULL)
      {
        g_ptr_array_add (shown, (gpointer) item);
        cJSON_AddItemToArray (list, describe_case (&kit, item));
      }
  text = nf_json_print (list, 0);
  test_write ("controls.json", text->str);
  godot_run ("controls.gd");
  sizes = test_read_table (test_path ("sizes.tsv"));
  g_assert_cmpuint (sizes->len, ==, shown->len);
  for (guint i = 0; i < shown->len; i++)
    compare_case (&kit, shown->pdata[i], i, sizes->pdata[i]);
}

static void
export_kit (const char *document)
{
  test_succeeds (test_cli ("export", document, "--to", "godot3", "-o", "ui", "--strict"));
}

static const char *
start_game (int scale)
{
  const char *document = write_godot_kit (scale, NULL);

  godot_start_project ();
  export_kit (document);
  godot_import ();
  return document;
}

static void
test_controls (void)
{
  draw_and_compare (start_game (2), 2);
}

static void
test_saved_by_godot (void)
{
  const char *path = test_path ("ui/ui.theme.tres");
  const char *document = start_game (1);
  const char *text;

  godot_run ("edit-theme.gd");
  export_kit (document);
  assert_contains (test_read (path), "path=\"res://ui/up.tres\"");
  g_assert_cmpuint (open_file (path)->state->widgets->len, ==, 13);

  write_godot_kit (1, "danger");
  test_succeeds (run_shell ("sed -i 's/\"right\": 5, \"bottom\": 3/\"right\": 5, \"bottom\": 1/' "
                            "ui.nine.json"));
  export_kit (document);
  text = test_read (path);
  g_assert_null (strstr (text, "danger"));
  assert_contains (text, "bg_color = Color( 1, 0, 0, 1 )");
  assert_contains (text, "\nTree/styles/bg = SubResource(");
  assert_contains (text, "path=\"res://ui/red.tres\"");
  assert_contains (text, "\nRichTextLabel/colors/default_color = Color( 0, 1, 0, 1 )");
  assert_contains (text, "\"author\": \"someone\"");
  draw_and_compare (document, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/godot3-theme/controls", test_controls);
  g_test_add_func ("/godot3-theme/saved-by-godot", test_saved_by_godot);
  return g_test_run ();
}
