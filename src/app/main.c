#include "app/application.h"
#include "doc/base/locale.h"
#include "doc/base/system.h"

int
main (int argc, char **argv)
{
  g_autoptr (NfApplication) application = NULL;

  nf_system_start_editor ();
  nf_locale_init ();
  application = nf_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
