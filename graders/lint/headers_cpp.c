// The headers of C++, and what it adds to those of C.
#include "lint/standard_headers.h"

const Declarations CPP_HEADERS[] = {
    {"math.h cmath", "abs lerp"},
    {"iostream", "cin cout cerr clog wcin wcout wcerr wclog"},
    {"iostream ostream", "ostream wostream basic_ostream endl ends flush"},
    {"iostream istream", "istream wistream iostream basic_istream ws"},
    {"iostream istream ostream ios",
     "ios ios_base basic_ios streamsize streamoff streampos boolalpha noboolalpha showbase "
     "noshowbase showpoint noshowpoint showpos noshowpos skipws noskipws uppercase nouppercase "
     "unitbuf nounitbuf internal left right dec hex oct fixed scientific hexfloat defaultfloat"},
    {"iostream streambuf", "streambuf basic_streambuf"},
    {"iomanip",
     "setw setfill setprecision setbase setiosflags resetiosflags get_money put_money get_time "
     "put_time quoted"},
    {"fstream", "fstream ifstream ofstream filebuf wfstream wifstream wofstream basic_*fstream"},
    {"sstream",
     "stringstream istringstream ostringstream stringbuf w*stringstream basic_*stringstream"},
    {"string",
     "string wstring u16string u32string basic_string char_traits getline stoi stol stoll stoul "
     "stoull stof stod stold to_string to_wstring string_literals literals .str .c_str .substr"},
    {"string_view", "string_view wstring_view basic_string_view string_view_literals literals"},
    {"array", "array to_array"},
    {"vector", "vector"},
    {"deque", "deque"},
    {"list", "list"},
    {"forward_list", "forward_list"},
    {"map", "map multimap"},
    {"set", "set multiset"},
    {"unordered_map", "unordered_map unordered_multimap"},
    {"unordered_set", "unordered_set unordered_multiset"},
    {"stack", "stack"},
    {"queue", "queue priority_queue"},
    {"bitset", "bitset"},
    {"valarray", "valarray slice gslice"},
    {"span", "span dynamic_extent"},
    {"tuple", "tuple make_tuple tie get apply ignore tuple_* forward_as_tuple"},
    {"optional", "optional nullopt make_optional bad_optional_access"},
    {"variant", "variant visit get get_if holds_alternative monostate bad_variant_access"},
    {"any", "any any_cast make_any bad_any_cast"},
    {"utility",
     "pair make_pair move forward swap exchange declval as_const get *_sequence in_place* "
     "piecewise_construct cmp_* to_underlying .first .second"},
    {"algorithm",
     "all_of any_of none_of for_each for_each_n find find_if find_if_not find_end find_first_of "
     "adjacent_find count count_if mismatch equal is_permutation search search_n copy copy_n "
     "copy_if copy_backward move move_backward swap swap_ranges iter_swap transform replace "
     "replace_if replace_copy* fill fill_n generate generate_n remove remove_if remove_copy* "
     "unique unique_copy reverse reverse_copy rotate rotate_copy shuffle random_shuffle sample "
     "is_partitioned partition stable_partition partition_copy partition_point sort stable_sort "
     "partial_sort* is_sorted* nth_element lower_bound upper_bound equal_range binary_search "
     "merge inplace_merge includes set_union set_intersection set_difference "
     "set_symmetric_difference *_heap min max minmax min_element max_element minmax_element "
     "clamp lexicographical_compare next_permutation prev_permutation"},
    {"numeric", "accumulate reduce transform_reduce inner_product partial_sum adjacent_difference "
                "*clusive_scan iota gcd lcm midpoint"},
    {"iterator",
     "begin end cbegin cend rbegin rend size ssize empty data advance distance next prev "
     "*inserter *_iterator iterator_traits *_iterator_tag"},
    {"functional",
     "function bind bind_front placeholders ref cref reference_wrapper invoke mem_fn not_fn hash "
     "plus minus multiplies divides modulus negate equal_to not_equal_to greater less "
     "greater_equal less_equal logical_* bit_and bit_or bit_xor"},
    {"memory", "unique_ptr shared_ptr weak_ptr make_unique* make_shared* allocator* addressof "
               "enable_shared_from_this *_pointer_cast default_delete uninitialized_*"},
    {"random", "random_device mt19937 mt19937_64 minstd_rand minstd_rand0 ranlux* knuth_b *_engine "
               "*_distribution seed_seq generate_canonical"},
    {"chrono",
     "chrono chrono_literals literals *_clock duration duration_cast time_point nanoseconds "
     "microseconds milliseconds seconds minutes hours"},
    {"ratio", "ratio ratio_* nano micro milli centi kilo mega giga"},
    {"limits", "numeric_limits float_round_style"},
    {"locale",
     "locale numpunct* moneypunct* num_put num_get money_put time_put ctype collate codecvt "
     "use_facet has_facet wstring_convert isalnum isalpha isdigit islower ispunct isspace "
     "isupper tolower toupper .imbue .getloc"},
    {"exception stdexcept", "exception"},
    {"exception",
     "bad_exception exception_ptr current_exception rethrow_* throw_with_nested terminate "
     "set_terminate uncaught_exception*"},
    {"stdexcept",
     "logic_error domain_error invalid_argument length_error out_of_range runtime_error "
     "range_error overflow_error underflow_error"},
    {"system_error", "system_error error_code error_condition errc *_category make_error_code"},
    {"charconv", "from_chars* to_chars* chars_format"},
    {"filesystem", "filesystem"},
    {"format", "format format_to* vformat* formatter formatted_size make_format_args format_error"},
    {"numbers", "numbers"},
    {"regex", "regex* wregex smatch cmatch ssub_match sregex_* basic_regex"},
    {"thread", "thread jthread this_thread"},
    {"mutex", "*mutex lock_guard unique_lock scoped_lock call_once once_flag lock"},
    {"atomic", "atomic* memory_order*"},
    {"future", "future shared_future promise async packaged_task launch"},
    {"typeinfo", "typeid type_info bad_cast bad_typeid"},
    {"type_traits",
     "is_* enable_if* conditional* decay* remove_* add_* make_signed* make_unsigned* "
     "common_type* underlying_type* invoke_result* void_t true_type false_type *_constant"},
    {0},
};
