#pragma once

#include <string>
#include <vector>

namespace mw {

/// A made-up game's format, and one of its files. All hold the same board, so far as they can.
struct GameFormat {
    const char* name;
    std::string profile;
    std::string file;
    const char* painted;  ///< What stands in the file in place of `plain` when the top right cell becomes a crate.
    const char* plain;
};

// NOLINTNEXTLINE(readability-function-size): it is a table.
inline std::vector<GameFormat> gameFormats() {
    const std::string letters = R"("codes": {"x": "#", "o": "?", "r": "1", "c": "crate", "d": "crate:2", "i": "ice"})";
    const std::string numbers = R"("codes": {"0": "#", "1": "?", "2": "1", "3": "crate", "4": "crate:2", "5": "ice"})";
    const std::string moves = R"({"key": "moves", "path": "moves"})";
    const std::string size = R"({"key": "width", "path": "w"}, {"key": "height", "path": "h"}, )";
    const auto profile = [](const std::string& keys, const std::string& settings, const std::string& grids) {
        return R"({"name": "ours", )" + keys + R"( "settings": [)" + settings + R"(], "grids": [)" + grids + "]}";
    };
    const auto grid = [](const std::string& keys, const std::string& part) {
        return '{' + keys + R"(, "parts": [{)" + part + "}]}";
    };
    return {
        {"Flat", profile("", size + moves, grid(R"("path": "cells")", numbers)),
         "\xEF\xBB\xBF{\r\n\t\"$type\" : \"Stage\", \"w\" : \"3\", \"h\" : 2.0, // draft\r\n\t\"moves\" : \"12\",\r\n"
         "\t\"cells\" : [\r\n\t\t0, 2, 1,\r\n\t\t4, 5, 1,\r\n\t], \"music\" : \"caf\\u00e9\"\r\n}",
         "0, 2, 3,", "0, 2, 1,"},
        {"FlatByColumnsFromTheBottom",
         profile("", size + moves, grid(R"("path": "cells", "byColumns": true, "fromBottom": true)", numbers)),
         R"({"w":3,"h":2,"moves":12,"cells":[4,0,5,2,1,1]})", "2,1,3]", "2,1,1]"},
        {"Nested", profile("", moves, grid(R"("path": "board.rows", "form": "nested", "line": "cells")", letters)),
         R"({"moves": 12, "board": {"rows": [{"cells": ["x", "r", "o"], "id": 1}, {"cells": ["d", "i", "o"], "id": 2}]}})",
         R"("r", "c")", R"("r", "o")"},
        {"DelimitedRows", profile("", moves, grid(R"("path": "rows", "form": "nested", "line": "{,}")", letters)),
         "{\"moves\": 12, \"rows\": [\n  \"x, r, o\",\n  \"d, i, o\"\n]}\n", "r, c", "r, o"},
        {"OneString", profile("", moves, grid(R"("path": "map{\\n}", "form": "nested", "line": "{#1}")", letters)),
         R"({"moves": 12, "map": "xro\r\ndio\r\n"})", "xrc", "xro"},
        {"Sparse",
         profile(
             "", size + moves,
             grid(R"("path": "things", "form": "sparse", "x": "at.X", "y": "at.Y", "origin": 1, "fromBottom": true)",
                  R"("fields": ["id"], )" + letters)),
         R"({"w": 3, "h": 2, "moves": 12, "things": [{"id": "x", "at": {"X": 1, "Y": 2}}, {"id": "r", "at": {"X": 2, "Y": 2}},)"
         R"( {"id": "d", "at": {"X": 1, "Y": 1}}, {"id": "i", "at": {"X": 2, "Y": 1}}]})",
         R"(}}, {"id": "c", "at": {"X": 3, "Y": 2}}])", "}}]"},
        {"ParallelLayers",
         profile("", moves,
                 grid(R"("path": "shape", "form": "nested")", R"("codes": {"false": "#", "true": "?"})") + ',' +
                     grid(R"("path": "things", "form": "nested")",
                          R"("codes": {"0": "", "2": "1", "3": "crate", "5": "ice"})") +
                     ',' + grid(R"("path": "life", "form": "nested")", R"("codes": {"1": "", "2": "@hits:2"})")),
         R"({"moves": 12, "shape": [[false,true,true],[true,true,true]], "things": [[0,2,0],[3,5,0]], "life": [[1,1,1],[2,1,1]]})",
         "[0,2,3]", "[0,2,0]"},
        {"DigitALayer",
         profile("", moves,
                 R"({"path": "grid", "form": "nested", "parts": [{"fields": ["{#1}[-1]"], )" + numbers +
                     R"(}, {"fields": ["{#1}[-2]"], "codes": {"0": "", "7": "ice"}}]})"),
         R"({"moves": 12, "grid": [[0, 2, 1], [4, 71, 1]]})", "2, 3]", "2, 1]"},
        {"JoinedCodes",
         profile(
             "", moves,
             grid(
                 R"("path": "grid", "form": "nested")",
                 R"("fields": ["{#2}"], "stack": true, "codes": {"XX": "#", "R1": "1", "B1": "crate", "B2": "crate:2", "IC": "ice", "SD": ""})")),
         R"({"moves": 12, "grid": [["XX", "R1", "SD"], ["B2", "SDIC", ""]]})", R"("SDB1"])", R"("SD"])"},
        {"StackOfIds",
         profile(R"("usual": "#",)", size + moves,
                 grid(R"("path": "cells")", R"("fields": ["ids"], "stack": true, )" + numbers)),
         R"({"w": 3, "h": 2, "moves": 12, "cells": [{"ids": []}, {"ids": [2]}, {"ids": [1], "n": 1}, {"ids": [4]}, {"ids": [1, 5]}, {"ids": [1]}]})",
         R"([1,3], "n")", R"([1], "n")"},
        {"StackOfObjects",
         profile("", size + moves,
                 grid(R"("path": "cells")",
                      R"("fields": ["on", "is", "hp"], "stack": true, "codes": {"gap": "#", "red": "1",)"
                      R"( "box|1": "crate", "box|2": "crate:2", "ice|1": "ice"})")),
         R"({"w": 3, "h": 2, "moves": 12, "cells": [{"on": [{"is": "gap"}]}, {"on": [{"is": "red"}]}, {"on": [], "n": 1},)"
         R"( {"on": [{"is": "box", "hp": 2}]}, {"on": [{"is": "ice", "hp": 1, "tint": 3}]}, {"on": []}]})",
         R"([{"hp": 1, "is": "box"}], "n")", R"([], "n")"},
        {"TypedObjects",
         profile(
             "", size + moves,
             R"({"path": "cells", "parts": [{"fields": ["$type", "kind"], "codes": {"Gap": "#", "Gem|Any": "?", "Gem|Red": "1",)"
             R"( "Box": "crate", "Box|Hard": "crate:2"}}, {"fields": ["frozen"], "codes": {"true": "ice"}}]})"),
         R"({"w":3,"h":2,"moves":12,"cells":[{"$type":"Gap"},{"$type":"Gem","kind":"Red"},{"$type":"Gem","kind":"Any","glow":1},)"
         R"({"$type":"Box","kind":"Hard"},{"$type":"Gem","kind":"Any","frozen":true},{"$type":"Gem","kind":"Any"}]})",
         R"("Box","glow")", R"("Gem","kind":"Any","glow")"},
        {"Text",
         profile(
             R"("container": "text",)",
             R"({"key": "width", "path": "SIZE{/}[0]"}, {"key": "height", "path": "SIZE{/}[1]"}, {"key": "moves", "path": "MOVE LIMIT"})",
             grid(R"("path": "@rows", "form": "nested", "line": "{ }")", letters)),
         "SIZE 3/2\r\nMOVE LIMIT 12\r\nx r o \r\nd i o \r\n\r\n", "r c ", "r o "},
        {"TextOfManyLevels",
         profile(R"("container": "text", "levels": "@each:stage",)", moves,
                 grid(R"("path": "@below:map", "form": "nested", "line": "{#1}")", letters)),
         "// Our levels\nstage 1\nmoves: 12\nmap\nxro\ndio\n\nstage 2\nmoves: 5\nmap\noo\noo\n", "xrc", "xro"},
        {"JsonOfManyLevels", profile(R"("levels": "all",)", moves, grid(R"("path": "g", "form": "nested")", numbers)),
         R"({"all": [{"moves": 12, "g": [[0,2,1],[4,5,1]]}, {"moves": 5, "g": [[1,1],[1,1]]}]})", "[0,2,3]", "[0,2,1]"},
        {"TiledJson",
         profile(
             "",
             R"({"key": "width", "path": "width"}, {"key": "height", "path": "height"}, {"key": "moves", "path": "properties[name=moves].value"})",
             grid(R"("path": "layers[name=board].data")", numbers)),
         R"({"width": 3, "height": 2, "layers": [{"name": "art"}, {"name": "board", "data": [0, 2, 1, 4, 5, 1]}],)"
         R"( "properties": [{"name": "moves", "type": "int", "value": 12}]})",
         "2, 3,", "2, 1,"},
        {"TiledXml",
         profile(R"("container": "xml",)",
                 R"({"key": "width", "path": "width"}, {"key": "height", "path": "height"},)"
                 R"({"key": "moves", "path": "properties.property[name=moves].value"})",
                 grid(R"("path": "layer[name=board].data{,}")", numbers)),
         "<?xml version=\"1.0\"?>\n<map width=\"3\" height='2'>\n <properties>\n  <property name=\"by\" value=\"A "
         "&amp; B\"/>\n"
         "  <property name=\"moves\" value=\"12\"/>\n </properties>\n <!-- a <note> -->\n <layer name=\"board\">\n"
         "  <data encoding=\"csv\">\n0,2,1,\n4,5,1\n</data>\n </layer>\n</map>\n",
         "0,2,3,", "0,2,1,"},
        {"XmlElements",
         profile(R"("container": "xml",)", size + moves,
                 grid(R"("path": "cells.cell[*]")", R"("fields": ["id"], )" + letters)),
         "<level><w>3</w><h>2</h><moves>12</moves><cells>\n <cell id=\"x\"/>\n <cell id=\"r\"/>\n <cell id=\"o\" "
         "top=\"1\"/>\n"
         " <cell id=\"d\"/>\n <cell id=\"i\"/>\n <cell id=\"o\"/>\n</cells></level>",
         "\"c\" top", "\"o\" top"},
    };
}

}  // namespace mw
