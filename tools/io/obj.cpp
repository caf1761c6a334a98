// Reads OBJ through tinyobjloader.
#include "io/file.h"
#include "io/level_scene.h"
#include "io/number.h"

#include <climits>
#include <cstring>
#include <istream>
#include <set>
#include <string_view>
#include <tiny_obj_loader.h>

namespace {

constexpr const char *SPACES = " \t";
/// Cutting a face into triangles takes quadratic time or more.
constexpr int MAX_CORNERS = 4096;

/// Hands tinyobjloader one line at a time, so that a fault has a line number. Left to itself it
/// takes a bad number for zero, and skips a vertex after a byte-order mark, which moves every face.
class line_feed : public std::streambuf {
  public:
    line_feed(GBytes *file, level_scene *scene)
        : text_(static_cast<const char *>(g_bytes_get_data(file, nullptr)), g_bytes_get_size(file)),
          scene_(scene) {}

    size_t number = 0;
    /// False ends the file.
    bool ok = true;

    bool refuse(const std::string &cause) {
        return ok = fail(scene_->why, "%s:%zu: %s", scene_->path, number, cause.c_str());
    }

    /// All of the line after its keyword.
    const char *rest() const {
        g_autofree char *copy = g_strdup(line_.c_str() + line_.find_first_of(SPACES));
        return g_string_chunk_insert_const(scene_->names, g_strstrip(copy));
    }

  protected:
    int_type underflow() override {
        if (!ok || text_.empty()) return traits_type::eof();
        take_line();
        tidy_line();
        if (!check_line()) return traits_type::eof();
        line_ += '\n';
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_[0]);
    }

  private:
    std::string_view text_;
    level_scene *scene_;
    std::string line_;

    /// Drops the comment. A final backslash joins two lines, except in a comment.
    void take_line() {
        line_.clear();
        for (bool goes_on = true; goes_on && !text_.empty(); number++) {
            std::string_view whole = text_.substr(0, text_.find_first_of("\r\n"));
            // Within a word it is part of a name, such as Box#1.
            size_t hash = whole.find('#');
            bool names = whole.substr(0, 2) == "o " || whole.substr(0, 2) == "g ";
            std::string_view kept = whole.substr(0, names ? whole.find(" #") : hash);
            goes_on = kept == whole && !kept.empty() && kept.back() == '\\';
            line_.append(kept.substr(0, kept.size() - goes_on)) += ' ';
            text_.remove_prefix(whole.size());
            text_.remove_prefix(text_.substr(0, 2) == "\r\n" ? 2 : !text_.empty());
        }
    }

    void tidy_line() {
        // Files that were joined end to end have a mark at the start of each.
        for (std::string_view blank : {BYTE_ORDER_MARK, NO_BREAK_SPACE})
            for (size_t at = 0; (at = line_.find(blank, at)) != std::string::npos;)
                line_.replace(at, blank.size(), blank.size(), ' ');
        line_.erase(0, line_.find_first_not_of(SPACES));
        // Some exporters write a one-letter keyword as a capital.
        if (line_.find_first_of(SPACES) == 1) line_[0] = g_ascii_tolower(line_[0]);
    }

    std::string next_word(size_t *at) const {
        size_t start = line_.find_first_not_of(SPACES, *at);
        *at = line_.find_first_of(SPACES, start);
        return start == std::string::npos ? "" : line_.substr(start, *at - start);
    }

    bool check_coordinate(size_t *at) {
        std::string word = next_word(at);
        if (word.empty()) return refuse("a vertex needs x, y and z");
        size_t decimal_comma = word.find('.') == std::string::npos ? word.find(',') : word.size();
        if (decimal_comma < word.size())
            word[decimal_comma] = line_[*at - word.size() + decimal_comma] = '.';
        double value = 0;
        return number_parse(word.c_str(), &value) ||
               refuse('"' + word + "\" is not a plain, finite number");
    }

    bool check_face(size_t at) {
        int count = 0;
        for (std::string word; !(word = next_word(&at)).empty(); count++) {
            char *end = nullptr;
            long index = strtol(word.c_str(), &end, 10);
            if (index == 0 || index < -INT_MAX || index > INT_MAX || (*end && *end != '/'))
                return refuse("there is no vertex \"" + word + '"');
        }
        if (count > MAX_CORNERS)
            return refuse("a face has more than " + std::to_string(MAX_CORNERS) + " corners");
        return count >= 3 || refuse("a face needs three corners");
    }

    bool check_line() {
        size_t at = 0;
        std::string keyword = next_word(&at);
        for (int axis = 0; keyword == "v" && axis < 3; axis++)
            if (!check_coordinate(&at)) return false;
        if (keyword == "surf") return refuse("curved surfaces are not supported; export polygons");
        return keyword != "f" || check_face(at);
    }
};

struct face {
    size_t line;
    int corner_count;
    bool begins_part;
};

/// Faces wait for the end of the file, since one may come before its vertices.
class obj_reader : public tinyobj::MaterialReader {
  public:
    obj_reader(GBytes *file, level_scene *scene) : scene_(scene), lines_(file, scene) {
        part_.mesh = part_.material = "";
    }

    bool read() {
        tinyobj::callback_t on;
        on.vertex_cb = [](void *user, double x, double y, double z, double) {
            of(user).vertices_.push_back({x, y, z});
        };
        on.index_cb = [](void *user, tinyobj::index_t *corners, int count) {
            of(user).keep_face(corners, count);
        };
        on.usemtl_cb = [](void *user, const char *, int) {
            of(user).part_.material = of(user).lines_.rest();
            of(user).part_has_changed_ = true;
        };
        on.object_cb = [](void *user, const char *) { of(user).add_node(false); };
        on.group_cb = [](void *user, const char **names, int count) {
            obj_reader &self = of(user);
            self.add_node(true);
            level_node *group = level_node_at(self.scene_, self.part_.node);
            for (int i = 0; i < count; i++) level_match(self.scene_, names[i], &group->matches);
        };
        std::istream stream(&lines_);
        tinyobj::LoadObjWithCallback(stream, on, this, this);
        return lines_.ok && add_faces();
    }

    /// Blender does not escape the spaces in a name. False has tinyobjloader offer the next.
    bool operator()(const std::string &name, std::vector<tinyobj::material_t> *,
                    std::map<std::string, int> *, std::string *, std::string *) override {
        read_materials(lines_.rest());
        read_materials(name.c_str());
        return false;
    }

  private:
    level_scene *scene_;
    line_feed lines_;
    std::vector<dg_dvec3> vertices_;
    std::vector<face> faces_;
    std::vector<int> indices_;
    std::vector<level_part> parts_;
    /// The material files that were asked for, and their materials that have an alpha map.
    std::set<std::string> libraries_, masked_;
    size_t object_ = 0;
    /// The node and names in force.
    level_part part_{};
    bool part_has_changed_ = true;

    static obj_reader &of(void *user) { return *static_cast<obj_reader *>(user); }

    /// Materials only help to tell foliage, so a level loads without them.
    void read_materials(const char *name) {
        g_autofree char *folder = g_path_get_dirname(scene_->path);
        g_autofree char *path = g_build_filename(folder, name, nullptr);
        g_autoptr(GBytes) file = nullptr;
        failure ignored;
        if (!libraries_.insert(name).second || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
            !whole_file_read(&file, path, &ignored))
            return;
        level_add_side_file(scene_, path);
        line_feed lines(file, scene_);
        std::istream stream(&lines);
        std::map<std::string, int> by_name;
        std::vector<tinyobj::material_t> materials;
        tinyobj::LoadMtl(&by_name, &materials, &stream, nullptr, nullptr);
        for (tinyobj::material_t &material : materials)
            if (!material.alpha_texname.empty()) masked_.insert(g_strstrip(material.name.data()));
    }

    void add_node(bool is_group) {
        level_node node{};
        node.name = lines_.rest();
        node.parent = is_group ? object_ : 0;
        node.is_piece = is_group;
        node.world = AFFINE_IDENTITY;
        lines_.ok = level_add_node(scene_, node, &part_.node);
        if (!is_group) object_ = part_.node;
        part_.mesh = level_node_at(scene_, object_)->name;
        part_has_changed_ = true;
    }

    void keep_face(const tinyobj::index_t *corners, int count) {
        if (part_has_changed_) parts_.push_back(part_);
        faces_.push_back({lines_.number, count, part_has_changed_});
        part_has_changed_ = false;
        int passed = static_cast<int>(vertices_.size());
        for (int i = 0; i < count; i++) {
            int index = corners[i].vertex_index;
            indices_.push_back(index < 0 && -index <= passed ? passed + 1 + index : index);
        }
    }

    bool add_faces() {
        auto part = parts_.begin();
        auto index = indices_.begin();
        std::vector<dg_dvec3> corners;
        bool is_wanted = false;
        for (const face &each : faces_) {
            lines_.number = each.line;
            for (corners.clear(); static_cast<int>(corners.size()) < each.corner_count; ++index) {
                if (*index < 0 || static_cast<size_t>(*index) > vertices_.size())
                    return lines_.refuse("there is no vertex " + std::to_string(*index) +
                                         "; the file has " + std::to_string(vertices_.size()));
                corners.push_back(vertices_[static_cast<size_t>(*index) - 1]);
            }
            if (each.begins_part) {
                part->alpha = masked_.count(part->material) ? LEVEL_CUT_OUT : LEVEL_ALPHA_UNKNOWN;
                is_wanted = level_begin_part(scene_, *part++);
            }
            if (is_wanted && !level_add_polygon(scene_, &level_node_at(scene_, 0)->world,
                                                corners.data(), corners.size()))
                return false;
        }
        return true;
    }
};

} // namespace

bool level_read_obj(level_scene *into) {
    g_autoptr(GBytes) file = nullptr;
    failure cause;
    if (!whole_file_read(&file, into->path, &cause))
        return level_scene_fail(into, "%s", cause.message);
    if (memchr(g_bytes_get_data(file, nullptr), '\0', g_bytes_get_size(file) - 1))
        return level_scene_fail(into, "this is UTF-16 or not text at all; save it in UTF-8");
    return obj_reader(file, into).read();
}
