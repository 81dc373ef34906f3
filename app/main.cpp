#include "app/window/run_editor.h"

int main(int argc, char* argv[]) {
    return mw::runEditor(argc, argv);
}
