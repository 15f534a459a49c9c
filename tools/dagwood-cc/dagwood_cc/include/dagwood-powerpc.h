/* dagwood-cc puts this before each C or C++ source for PowerPC.

   clang's va_arg counts one register for a long double or a vector, which take more. It aligns the
   address of a struct as if that were the struct, and it stops at a _Complex. This one asks clang
   only for doubles, words and pointers, which it gets right.
   It defines only macros, so it adds nothing to what the preprocessor prints. */
#pragma GCC system_header

#define __builtin_va_arg(list, type)                                                               \
  __builtin_choose_expr(__dagwood_is_wide(type) || __dagwood_is_complex(type) ||                   \
                            __dagwood_is_vector(type),                                             \
                        __dagwood_va_arg(list, type),                                              \
                        __builtin_choose_expr(__dagwood_is_record(type),                           \
                                              *__builtin_va_arg(list, __typeof__(type) *),         \
                                              __builtin_va_arg(list, type)))

/* Never evaluated. */
#define __dagwood_value(type) (*(__typeof__(type) *)64)
#define __dagwood_class(type) __builtin_classify_type(__dagwood_value(type))
#define __dagwood_is_wide(type) (__dagwood_class(type) == 8 && sizeof(type) == 16)
#define __dagwood_is_record(type) (__dagwood_class(type) == 12 || __dagwood_class(type) == 13)
#define __dagwood_is_complex(type) (__dagwood_class(type) == 9)
/* Before clang 18, a vector has no class. */
#define __dagwood_is_vector(type) (__dagwood_class(type) == (__clang_major__ < 18 ? -1 : 19))

/* One lane of a vector, and for any other type a word. */
#define __dagwood_lane(type)                                                                       \
  __builtin_choose_expr(__dagwood_is_vector(type), __dagwood_value(type), (int *)64)[0]

/* All of a long double or a _Complex is in registers, or none is. Each lane of a vector finds a
   place of its own, and a float on the stack is not widened. Integer lanes, and a _Complex of two
   words, start at an even register or at a multiple of 8 on the stack. */
#define __dagwood_va_arg(list, type)                                                               \
  __extension__({                                                                                  \
    enum {                                                                                         \
      __size = __dagwood_is_wide(type)                           ? 8                               \
               : sizeof(type) == 2 && __dagwood_is_complex(type) ? 2                               \
                                                                 : sizeof(__dagwood_lane(type)),   \
      __count = (sizeof(type) + __size - 1) / __size,                                              \
      __is_float = __dagwood_is_wide(type) || __builtin_classify_type(__dagwood_lane(type)) == 8   \
    };                                                                                             \
    __typeof__(&*(list)) __list = (list);                                                          \
    union {                                                                                        \
      unsigned char __bytes[__count * __size];                                                     \
      __typeof__(type) __whole;                                                                    \
    } __found;                                                                                     \
    int __index;                                                                                   \
    if (!__is_float && (__dagwood_is_vector(type) ? __count > 1 : __count == 2)) {                 \
      __list->gpr += __list->gpr & 1;                                                              \
      if (__list->gpr >= 8)                                                                        \
        __list->overflow_arg_area =                                                                \
            (char *)__list->overflow_arg_area + ((unsigned)__list->overflow_arg_area & 4);         \
    }                                                                                              \
    if (__is_float && __size == 8 && __count > 1 && __list->fpr == 7)                              \
      __list->fpr = 8;                                                                             \
    if (__dagwood_is_complex(type) && __list->gpr + __count > 8)                                   \
      __list->gpr = 8;                                                                             \
    for (__index = 0; __index < __count; ++__index) {                                              \
      union {                                                                                      \
        double __double;                                                                           \
        float __float;                                                                             \
        long long __pair;                                                                          \
        unsigned __word;                                                                           \
        unsigned char __bytes[8];                                                                  \
      } __piece;                                                                                   \
      if (__is_float && __size == 8)                                                               \
        __piece.__double = __builtin_va_arg(__list, double);                                       \
      else if (__is_float && __list->fpr < 8)                                                      \
        __piece.__float = __builtin_va_arg(__list, double);                                        \
      else if (__is_float)                                                                         \
        __piece.__float = *(float *)__list->overflow_arg_area,                                     \
        __list->overflow_arg_area = (float *)__list->overflow_arg_area + 1;                        \
      else if (__size == 8)                                                                        \
        __piece.__pair = __builtin_va_arg(__list, long long);                                      \
      else                                                                                         \
        __piece.__word = __builtin_va_arg(__list, unsigned) << (32 - 8 * __size) % 32;             \
      __builtin_memcpy(__found.__bytes + __index * __size, __piece.__bytes, __size);               \
    }                                                                                              \
    __found.__whole;                                                                               \
  })
