/* Widgets that assemble themselves on opening. */

#include "doc/model/slice-ops.h"
#include "doc/project-io/game.h"
#include "doc/widgets/kit.h"

/* Opens a new folder of alike images with these names. */
static const char *
group (const char *names)
{
  static int count;
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  const char *folder = format_text ("kit%d", ++count);

  for (char **name = list; *name != NULL; name++)
    write_box (format_text ("%s/%s.png", folder, *name),
               g_str_has_prefix (*name, "heart") ? 12 : 30, 12, 2, 0x4080c0);
  return describe_widgets (open_file (test_path (folder))->state);
}

static void
write_kit (void)
{
  write_box ("kit/ok.png", 40, 20, 2, 0x4080c0);
  write_box ("kit/ok_hover.png", 40, 20, 4, 0x60a0e0);
  write_box ("kit/ok_pressed.png", 40, 17, 3, 0x306090);
  write_box ("kit/hp_bg.png", 40, 10, 3, 0x404040);
  write_box ("kit/hp_fill.png", 40, 10, 1, 0xe04040);
  write_box ("kit/mp_bg.png", 40, 10, 3, 0x404040);
  write_box ("kit/mp_fill.png", 36, 6, 1, 0x4040e0);
}

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "Btn_Normal Btn_Over Btn_Down",
      "button Btn: normal=Btn_Normal hover=Btn_Over pressed=Btn_Down" },
    { "button button-down button-off",
      "button button: normal=button pressed=button-down disabled=button-off" },
    { "ok ok_pressed", "button ok: normal=ok pressed=ok_pressed" },
    { "playIdle playHover", "button play: normal=playIdle hover=playHover" },
    { "UIButton UIButtonFocused", "button UIButton: normal=UIButton focus=UIButtonFocused" },
    { "button_bg button_bg_hover", "button button: normal=button_bg hover=button_bg_hover" },
    { "btnup btnover btndown", "button btn: normal=btnup hover=btnover pressed=btndown" },
    { "play playhover PLAYPRESSED",
      "button play: normal=play hover=playhover pressed=PLAYPRESSED" },
    { "barbg barfill", "bar bar: track=barbg fill=barfill" },
    { "thunder thunder_hover", "button thunder: normal=thunder hover=thunder_hover" },
    { "compressed compressed_hover",
      "button compressed: normal=compressed hover=compressed_hover" },
    { "hover-ok ok", "button ok: normal=ok hover=hover-ok" },
    { "start/normal start/hover", "button start: normal=normal hover=hover" },
    { "back back_hover", "button back: normal=back hover=back_hover" },
    { "back_button back_button_over button",
      "button back_button: normal=back_button hover=back_button_over" },
    { "btn_back btn_back_hover", "button btn_back: normal=btn_back hover=btn_back_hover" },
    { "up_button up_button_hover", "button up_button: normal=up_button hover=up_button_hover" },
    { "hp_bg hp_fill", "bar hp: track=hp_bg fill=hp_fill" },
    { "xp_empty xp_full", "bar xp: track=xp_empty fill=xp_full" },
    { "progress-bar progress-bar-knob",
      "bar progress-bar: track=progress-bar fill=progress-bar-knob" },
    { "bar_bg bar_fill_red", "bar bar_red: track=bar_bg fill=bar_fill_red" },
    { "tab_active tab_inactive", "tab tab: normal=tab_inactive selected=tab_active" },
    { "input input_active", "field input: normal=input focus=input_active" },
    { "checkbox checkbox-off", "checkbox checkbox: off=checkbox-off on=checkbox" },
    { "box_checked box_unchecked", "checkbox box: off=box_unchecked on=box_checked" },
    { "vol_track vol_thumb", "slider vol: track=vol_track knob=vol_thumb" },
    { "scroll-v scroll-v-knob scroll-v-knob-over",
      "scrollbar| scroll-v: track=scroll-v knob=scroll-v-knob hover=scroll-v-knob-over" },
    { "scroll-bar scroll-knob", "scrollbar scroll-bar: track=scroll-bar knob=scroll-knob" },
    { "slider-knob slider-vertical",
      "slider| slider-vertical: track=slider-vertical knob=slider-knob" },
    { "a a_hover button button_hover panel sword",
      "panel panel: normal=panel; button button: normal=button hover=button_hover; button a: normal=a hover=a_hover" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (group (cases[i][0]), ==, cases[i][1]);
}

static void
test_leaves_alone (void)
{
  static const char *const cases[] = {
    "panel",
    "panel button window",
    "button_hover",
    "arrow_up arrow_down",
    "hero_up hero_down hero_left",
    "sound_on sound_off",
    "heart_full heart_empty",
    "icon_save icon_save_hover",
    "sky sky_bg",
    "button_up button_down button_left button_right",
    "blue/ok red/ok_hover",
    "game gameover",
    "hp_fill",
    "btn_up btn_down btn_up_hover btn_down_hover",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (group (cases[i]), ==, "");
}

static void
test_not_in_documents (void)
{
  write_row ("sheet.png", "rg");
  write_document ("ui.nine.json", cell ("ok", 0, ""), cell ("ok_hover", 1, ""), NULL);
  g_assert_cmpuint (open_file (test_path ("ui.nine.json"))->state->widgets->len, ==, 0);
  test_succeeds (export_to ("ui.nine.json", "json", "out"));
  g_assert_cmpuint (open_file (test_path ("out/ui.json"))->state->widgets->len, ==, 0);
}

static void
test_aligns (void)
{
  const NfProject *project;
  NfInsets hover;

  write_kit ();
  hover = get_settings (open_file (test_path ("kit/ok_hover.png")), "ok_hover")->border;
  project = open_file (test_path ("kit"));
  g_assert_cmpint (hover.left, >,
                   get_settings (open_file (test_path ("kit/ok.png")), "ok")->border.left);
  assert_ints (get_settings (project, "ok")->border, hover.left, hover.top, hover.right,
               hover.bottom);
  g_assert_cmpint (get_settings (project, "ok_pressed")->border.left, ==, hover.left);
  assert_ints (get_settings (project, "ok_pressed")->outset, 0, -3, 0, 0);
  g_assert_true (get_settings (project, "hp_bg")->has_padding);
  assert_ints (get_settings (project, "hp_bg")->padding, 0, 0, 0, 0);
  assert_ints (get_settings (project, "mp_bg")->padding, 2, 2, 2, 2);
  test_succeeds (test_cli ("check", "kit"));
}

static void
test_inferred_is_no_loss (void)
{
  static const char *const targets[] = { "qt",     "android", "unity",        "css",
                                         "libgdx", "godot3",  "texturepacker" };
  g_autoptr (NfImage) pressed = NULL;

  write_kit ();
  pressed = test_read_image (test_path ("kit/ok_pressed.png"));
  test_succeeds (test_cli ("import", "kit", "-o", "ui.nine.json"));
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      test_succeeds (test_cli ("export", "kit", "--strict", "--to", targets[i], "-o",
                               format_text ("a/%s", targets[i])));
      test_succeeds (test_cli ("export", "ui.nine.json", "--strict", "--to", targets[i], "-o",
                               format_text ("b/%s", targets[i])));
    }
  assert_same_pixels ("b/qt/ok_pressed.png", pressed);
}

/* What was inferred is neither an edit to put back, nor undone by following. */
static void
test_origin_hears_nothing (void)
{

  const char *atlas =
    "sheet.png\nsize: 50,24\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n"
    "ok\n  xy: 0, 0\n  size: 24, 24\n"
    "ok-down\n  xy: 26, 0\n  size: 24, 21\n";

  write_row ("game/sheet.png", "rg");
  test_write ("game/skin.atlas", atlas);
  test_succeeds (test_cli ("import", "game/skin.atlas", "-o", "ui.nine.json"));
  test_succeeds (export_to ("game/skin.atlas", "libgdx", "game"));
  g_assert_cmpstr (list_visible ("game"), ==, "sheet.png skin.atlas");
  g_assert_cmpstr (test_read (test_path ("game/skin.atlas")), ==, atlas);
  shell ("echo '  split: 4, 4, 5, 4' >>game/skin.atlas");
  assert_ints (get_settings (open_file (test_path ("ui.nine.json")), "ok-down")->border, 4, 5, 4,
               4);
  assert_ints (get_settings (open_file (test_path ("ui.nine.json")), "ok-down")->outset, 0, -3, 0,
               0);
}

static void
test_real_kit (void)
{
  const char *path = test_corpus_path ("panels/kenney-rpg/uipack_rpg_sheet.xml");
  const NfProject *project = path != NULL ? open_file (path) : NULL;

  if (project == NULL)
    return;
  assert_contains (
    describe_widgets (project->state),
    "button buttonLong_blue: normal=buttonLong_blue pressed=buttonLong_blue_pressed");
  g_assert_null (strstr (describe_widgets (project->state), "Sword"));
  assert_ints (get_settings (project, "buttonLong_blue_pressed")->outset, 0, -4, 0, 0);
}

static void
test_keeps_up (void)
{
  const NfProject *project;

  write_kit ();
  test_succeeds (test_cli ("import", "kit", "-o", "ui.nine.json"));
  write_box ("kit/ok_pressed.png", 40, 20, 3, 0x306090);
  write_box ("kit/mp_fill.png", 36, 10, 1, 0x4040e0);
  project = open_file (test_path ("ui.nine.json"));
  assert_ints (get_settings (project, "ok_pressed")->outset, 0, 0, 0, 0);
  assert_ints (get_settings (project, "mp_bg")->padding, 0, 0, 0, 0);
}

static void
test_follows_origin (void)
{
  write_row ("sheet.png", "rgbrgb");
  write_atlas ("ok:0:4 ok_down:1:4 hp_bg:2:4 hp_fill:3:4");
  test_succeeds (test_cli ("import", "skin.atlas", "-o", "ui.nine.json"));
  write_atlas ("ok:0:4 ok_down:1:4 hp_bg:2:4 ok_hover:3:4 check_on:4:4 check_off:5:4");
  test_succeeds (test_cli ("update", "ui.nine.json"));
  g_assert_cmpstr (
    describe_widgets (open_file (test_path ("ui.nine.json"))->state), ==,
    "button ok: normal=ok hover=ok_hover pressed=ok_down; checkbox check: off=check_off on=check_on");
}

/* The second export opens the art through the .meta files that the first one made. */
static void
test_own_meta_files (void)
{
  write_box ("Assets/art/ok.png", 40, 20, 2, 0x4080c0);
  write_box ("Assets/art/ok_hover.png", 40, 20, 2, 0x60a0e0);
  test_succeeds (export_to ("Assets/art", "unity", "Assets"));
  write_box ("Assets/art/quit.png", 40, 20, 2, 0x4080c0);
  write_box ("Assets/art/quit_hover.png", 40, 20, 2, 0x60a0e0);
  test_succeeds (export_to ("Assets/art", "unity", "Assets"));
  assert_contains (test_read (test_path ("Assets/art.uss")), "ok_hover.png");
  assert_contains (test_read (test_path ("Assets/art.uss")), "quit_hover.png");
}

static void
test_used_file_stays (void)
{
  write_kit ();
  test_succeeds (test_cli ("import", "kit", "-o", "ui.nine.json"));
  test_succeeds (export_to ("ui.nine.json", "godot4", "game"));
  shell (
    "sed -n 's|^Button/styles/hover |Label/styles/normal |p' game/ui.theme.tres >line && cat line >>game/ui.theme.tres");
  shell ("rm kit/ok_hover.png && ninefold-cli import kit -o ui.nine.json");
  test_succeeds (export_to ("ui.nine.json", "godot4", "game"));
  shell (
    "test -f game/ok_hover.tres -a -f game/ok_hover.png && sed -i '/^Label.styles/d; /ok_hover/d' game/ui.theme.tres");
  test_succeeds (export_to ("ui.nine.json", "godot4", "game"));
  g_assert_null (strstr (list_visible ("game"), "ok_hover"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/grouping/spellings", test_spellings);
  g_test_add_func ("/grouping/leaves-alone", test_leaves_alone);
  g_test_add_func ("/grouping/not-in-documents", test_not_in_documents);
  g_test_add_func ("/grouping/aligns", test_aligns);
  g_test_add_func ("/grouping/inferred-is-no-loss", test_inferred_is_no_loss);
  g_test_add_func ("/grouping/origin-hears-nothing", test_origin_hears_nothing);
  g_test_add_func ("/grouping/real-kit", test_real_kit);
  g_test_add_func ("/grouping/keeps-up", test_keeps_up);
  g_test_add_func ("/grouping/follows-origin", test_follows_origin);
  g_test_add_func ("/grouping/own-meta-files", test_own_meta_files);
  g_test_add_func ("/grouping/used-file-stays", test_used_file_stays);
  return g_test_run ();
}
