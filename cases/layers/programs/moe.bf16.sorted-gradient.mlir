// input cotangent: normal 0 1
// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xbf16>, %arg1: tensor<14x12xbf16>, %arg2: tensor<12x5xf32>, %arg3: tensor<5x12x16xbf16>, %arg4: tensor<5x16x12xbf16>) -> (tensor<14x12xbf16> {jax.result_info = "result[0]"}, tensor<12x5xf32> {jax.result_info = "result[1]"}, tensor<5x12x16xbf16> {jax.result_info = "result[2]"}, tensor<5x16x12xbf16> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<14x12xbf16>) -> tensor<14x12xf32>
    %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %3 = stablehlo.reshape %2 : (tensor<14xf32>) -> tensor<14x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %5 = stablehlo.compare EQ, %1, %4, FLOAT : (tensor<14x5xf32>, tensor<14x5xf32>) -> tensor<14x5xi1>
    %6 = stablehlo.convert %5 : (tensor<14x5xi1>) -> tensor<14x5xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %9 = stablehlo.maximum %8, %2 : tensor<14xf32>
    %10 = stablehlo.compare EQ, %2, %9, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %13 = stablehlo.select %10, %11, %12 : tensor<14xi1>, tensor<14xf32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %15 = stablehlo.compare EQ, %14, %9, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_5 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %18 = stablehlo.select %15, %16, %17 : tensor<14xi1>, tensor<14xf32>
    %19 = stablehlo.divide %13, %18 : tensor<14xf32>
    %20 = stablehlo.broadcast_in_dim %9, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %22 = stablehlo.subtract %1, %21 : tensor<14x5xf32>
    %23 = stablehlo.exponential %22 : tensor<14x5xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %24 = stablehlo.reduce(%23 init: %cst_7) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %27 = stablehlo.divide %23, %26 : tensor<14x5xf32>
    %28 = stablehlo.multiply %25, %25 : tensor<14x1xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %30 = stablehlo.divide %29, %28 : tensor<14x1xf32>
    %values, %indices = chlo.top_k(%27, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %31 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<14x2x1xi32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %32 = stablehlo.reduce(%values init: %cst_9) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %35 = stablehlo.divide %values, %34 : tensor<14x2xf32>
    %36 = stablehlo.multiply %33, %33 : tensor<14x1xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %38 = stablehlo.divide %37, %36 : tensor<14x1xf32>
    %39 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %40 = call @argsort(%39) : (tensor<28xi32>) -> tensor<28xi32>
    %41 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %42 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %43 = stablehlo.compare LT, %40, %42, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_11 = stablehlo.constant dense<28> : tensor<i32>
    %44 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %45 = stablehlo.add %40, %44 : tensor<28xi32>
    %46 = stablehlo.select %43, %45, %40 : tensor<28xi1>, tensor<28xi32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %48 = "stablehlo.gather"(%41, %47) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xi32>, tensor<28x1xi32>) -> tensor<28xi32>
    %c_12 = stablehlo.constant dense<2> : tensor<i32>
    %49 = call @floor_divide(%40, %c_12) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_13 = stablehlo.constant dense<0> : tensor<i32>
    %50 = stablehlo.broadcast_in_dim %c_13, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %51 = stablehlo.compare LT, %49, %50, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_14 = stablehlo.constant dense<14> : tensor<i32>
    %52 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %53 = stablehlo.add %49, %52 : tensor<28xi32>
    %54 = stablehlo.select %51, %53, %49 : tensor<28xi1>, tensor<28xi32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %56 = "stablehlo.gather"(%arg1, %55) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<14x12xbf16>, tensor<28x1xi32>) -> tensor<28x12xbf16>
    %c_15 = stablehlo.constant dense<0> : tensor<i32>
    %57 = stablehlo.broadcast_in_dim %c_15, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %58 = stablehlo.compare LT, %48, %57, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_16 = stablehlo.constant dense<5> : tensor<i32>
    %59 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %60 = stablehlo.add %48, %59 : tensor<28xi32>
    %61 = stablehlo.select %58, %60, %48 : tensor<28xi1>, tensor<28xi32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %63 = "stablehlo.gather"(%arg3, %62) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12, 16>}> : (tensor<5x12x16xbf16>, tensor<28x1xi32>) -> tensor<28x12x16xbf16>
    %64 = stablehlo.dot_general %56, %63, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x12xbf16>, tensor<28x12x16xbf16>) -> tensor<28x16xbf16>
    %65:3 = call @silu(%64) : (tensor<28x16xbf16>) -> (tensor<28x16xbf16>, tensor<28x16xbf16>, tensor<28x16xbf16>)
    %c_17 = stablehlo.constant dense<0> : tensor<i32>
    %66 = stablehlo.broadcast_in_dim %c_17, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %67 = stablehlo.compare LT, %48, %66, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_18 = stablehlo.constant dense<5> : tensor<i32>
    %68 = stablehlo.broadcast_in_dim %c_18, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %69 = stablehlo.add %48, %68 : tensor<28xi32>
    %70 = stablehlo.select %67, %69, %48 : tensor<28xi1>, tensor<28xi32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %72 = "stablehlo.gather"(%arg4, %71) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 16, 12>}> : (tensor<5x16x12xbf16>, tensor<28x1xi32>) -> tensor<28x16x12xbf16>
    %73 = stablehlo.dot_general %65#0, %72, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x16xbf16>, tensor<28x16x12xbf16>) -> tensor<28x12xbf16>
    %74 = stablehlo.reshape %35 : (tensor<14x2xf32>) -> tensor<28xf32>
    %c_19 = stablehlo.constant dense<0> : tensor<i32>
    %75 = stablehlo.broadcast_in_dim %c_19, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %76 = stablehlo.compare LT, %40, %75, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_20 = stablehlo.constant dense<28> : tensor<i32>
    %77 = stablehlo.broadcast_in_dim %c_20, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %78 = stablehlo.add %40, %77 : tensor<28xi32>
    %79 = stablehlo.select %76, %78, %40 : tensor<28xi1>, tensor<28xi32>
    %80 = stablehlo.broadcast_in_dim %79, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %81 = "stablehlo.gather"(%74, %80) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xf32>, tensor<28x1xi32>) -> tensor<28xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [0] : (tensor<28xf32>) -> tensor<28x1xf32>
    %83 = stablehlo.convert %73 : (tensor<28x12xbf16>) -> tensor<28x12xf32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1] : (tensor<28x1xf32>) -> tensor<28x12xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<28x12xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %86 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %87 = stablehlo.broadcast_in_dim %49, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %88 = "stablehlo.scatter"(%86, %87, %85) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %166 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %166 : tensor<f32>
    }) : (tensor<14x12xf32>, tensor<28x1xi32>, tensor<28x12xf32>) -> tensor<14x12xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %89 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %90 = stablehlo.convert %88 : (tensor<14x12xf32>) -> tensor<14x12xbf16>
    %c_23 = stablehlo.constant dense<0> : tensor<i32>
    %91 = stablehlo.broadcast_in_dim %c_23, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %c_24 = stablehlo.constant dense<0> : tensor<i32>
    %92 = call @clip(%48, %c_24) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_25 = stablehlo.constant dense<0> : tensor<i32>
    %93 = stablehlo.broadcast_in_dim %c_25, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %94 = stablehlo.compare LT, %92, %93, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_26 = stablehlo.constant dense<5> : tensor<i32>
    %95 = stablehlo.broadcast_in_dim %c_26, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %96 = stablehlo.add %92, %95 : tensor<28xi32>
    %97 = stablehlo.select %94, %96, %92 : tensor<28xi1>, tensor<28xi32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %c_27 = stablehlo.constant dense<1> : tensor<i32>
    %99 = stablehlo.broadcast_in_dim %c_27, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %100 = "stablehlo.scatter"(%91, %98, %99) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<i32>, %arg6: tensor<i32>):
      %166 = stablehlo.add %arg5, %arg6 : tensor<i32>
      stablehlo.return %166 : tensor<i32>
    }) : (tensor<5xi32>, tensor<28x1xi32>, tensor<28xi32>) -> tensor<5xi32>
    %101 = stablehlo.convert %arg0 : (tensor<14x12xbf16>) -> tensor<14x12xf32>
    %c_28 = stablehlo.constant dense<13> : tensor<1xi32>
    %c_29 = stablehlo.constant dense<0> : tensor<i32>
    %102 = stablehlo.broadcast_in_dim %c_29, dims = [] : (tensor<i32>) -> tensor<28x1xi32>
    %103 = stablehlo.compare GE, %87, %102, SIGNED : (tensor<28x1xi32>, tensor<28x1xi32>) -> tensor<28x1xi1>
    %104 = stablehlo.broadcast_in_dim %c_28, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<28x1xi32>
    %106 = stablehlo.compare LE, %87, %105, SIGNED : (tensor<28x1xi32>, tensor<28x1xi32>) -> tensor<28x1xi1>
    %107 = stablehlo.and %103, %106 : tensor<28x1xi1>
    %c_30 = stablehlo.constant dense<true> : tensor<i1>
    %108 = stablehlo.reduce(%107 init: %c_30) applies stablehlo.and across dimensions = [1] : (tensor<28x1xi1>, tensor<i1>) -> tensor<28xi1>
    %109 = "stablehlo.gather"(%101, %87) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<14x12xf32>, tensor<28x1xi32>) -> tensor<28x12xf32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [0] : (tensor<28xi1>) -> tensor<28x12xi1>
    %cst_31 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %111 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<28x12xf32>
    %112 = stablehlo.select %110, %109, %111 : tensor<28x12xi1>, tensor<28x12xf32>
    %113 = stablehlo.multiply %83, %112 : tensor<28x12xf32>
    %cst_32 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %114 = stablehlo.reduce(%113 init: %cst_32) applies stablehlo.add across dimensions = [1] : (tensor<28x12xf32>, tensor<f32>) -> tensor<28xf32>
    %115 = stablehlo.reshape %114 : (tensor<28xf32>) -> tensor<28x1xf32>
    %116 = stablehlo.broadcast_in_dim %82, dims = [0, 1] : (tensor<28x1xf32>) -> tensor<28x12xf32>
    %117 = stablehlo.multiply %112, %116 : tensor<28x12xf32>
    %118 = stablehlo.convert %117 : (tensor<28x12xf32>) -> tensor<28x12xbf16>
    %cst_33 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %119 = stablehlo.reduce(%115 init: %cst_33) applies stablehlo.add across dimensions = [1] : (tensor<28x1xf32>, tensor<f32>) -> tensor<28xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %120 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<28xf32>
    %121 = "stablehlo.scatter"(%120, %80, %119) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %166 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %166 : tensor<f32>
    }) : (tensor<28xf32>, tensor<28x1xi32>, tensor<28xf32>) -> tensor<28xf32>
    %122 = stablehlo.reshape %121 : (tensor<28xf32>) -> tensor<14x2xf32>
    %123 = stablehlo.dot_general %118, %65#0, batching_dims = [0] x [0], contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<28x12xbf16>, tensor<28x16xbf16>) -> tensor<28x12x16xbf16>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1] : (tensor<28x12x16xbf16>) -> tensor<28x16x12xbf16>
    %125 = stablehlo.dot_general %118, %72, batching_dims = [0] x [0], contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<28x12xbf16>, tensor<28x16x12xbf16>) -> tensor<28x16xbf16>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %126 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<bf16>) -> tensor<5x16x12xbf16>
    %127 = "stablehlo.scatter"(%126, %71, %124) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<bf16>, %arg6: tensor<bf16>):
      %166 = stablehlo.add %arg5, %arg6 : tensor<bf16>
      stablehlo.return %166 : tensor<bf16>
    }) : (tensor<5x16x12xbf16>, tensor<28x1xi32>, tensor<28x16x12xbf16>) -> tensor<5x16x12xbf16>
    %128 = call @silu_0(%65#1, %65#2, %64, %125) : (tensor<28x16xbf16>, tensor<28x16xbf16>, tensor<28x16xbf16>, tensor<28x16xbf16>) -> tensor<28x16xbf16>
    %129 = stablehlo.dot_general %128, %56, batching_dims = [0] x [0], contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<28x16xbf16>, tensor<28x12xbf16>) -> tensor<28x16x12xbf16>
    %130 = stablehlo.transpose %129, dims = [0, 2, 1] : (tensor<28x16x12xbf16>) -> tensor<28x12x16xbf16>
    %131 = stablehlo.dot_general %128, %63, batching_dims = [0] x [0], contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<28x16xbf16>, tensor<28x12x16xbf16>) -> tensor<28x12xbf16>
    %cst_36 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %132 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<bf16>) -> tensor<5x12x16xbf16>
    %133 = "stablehlo.scatter"(%132, %62, %130) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<bf16>, %arg6: tensor<bf16>):
      %166 = stablehlo.add %arg5, %arg6 : tensor<bf16>
      stablehlo.return %166 : tensor<bf16>
    }) : (tensor<5x12x16xbf16>, tensor<28x1xi32>, tensor<28x12x16xbf16>) -> tensor<5x12x16xbf16>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %134 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<bf16>) -> tensor<14x12xbf16>
    %135 = "stablehlo.scatter"(%134, %55, %131) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<bf16>, %arg6: tensor<bf16>):
      %166 = stablehlo.add %arg5, %arg6 : tensor<bf16>
      stablehlo.return %166 : tensor<bf16>
    }) : (tensor<14x12xbf16>, tensor<28x1xi32>, tensor<28x12xbf16>) -> tensor<14x12xbf16>
    %136 = stablehlo.broadcast_in_dim %38, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %137 = stablehlo.multiply %122, %136 : tensor<14x2xf32>
    %138 = stablehlo.multiply %137, %values : tensor<14x2xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %139 = stablehlo.reduce(%138 init: %cst_38) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %140 = stablehlo.reshape %139 : (tensor<14xf32>) -> tensor<14x1xf32>
    %141 = stablehlo.negate %140 : tensor<14x1xf32>
    %142 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %143 = stablehlo.divide %122, %142 : tensor<14x2xf32>
    %cst_39 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %144 = stablehlo.reduce(%141 init: %cst_39) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [0] : (tensor<14xf32>) -> tensor<14x2xf32>
    %146 = stablehlo.add %143, %145 : tensor<14x2xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %147 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<14x5xf32>
    %148 = "stablehlo.scatter"(%147, %31, %146) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %166 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %166 : tensor<f32>
    }) : (tensor<14x5xf32>, tensor<14x2x1xi32>, tensor<14x2xf32>) -> tensor<14x5xf32>
    %149 = stablehlo.broadcast_in_dim %30, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %150 = stablehlo.multiply %148, %149 : tensor<14x5xf32>
    %151 = stablehlo.multiply %150, %23 : tensor<14x5xf32>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %152 = stablehlo.reduce(%151 init: %cst_41) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %153 = stablehlo.reshape %152 : (tensor<14xf32>) -> tensor<14x1xf32>
    %154 = stablehlo.negate %153 : tensor<14x1xf32>
    %155 = stablehlo.broadcast_in_dim %25, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %156 = stablehlo.divide %148, %155 : tensor<14x5xf32>
    %cst_42 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %157 = stablehlo.reduce(%154 init: %cst_42) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0] : (tensor<14xf32>) -> tensor<14x5xf32>
    %159 = stablehlo.add %156, %158 : tensor<14x5xf32>
    %160 = stablehlo.multiply %159, %23 : tensor<14x5xf32>
    %161 = stablehlo.dot_general %160, %0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<14x12xf32>) -> tensor<5x12xf32>
    %162 = stablehlo.transpose %161, dims = [1, 0] : (tensor<5x12xf32>) -> tensor<12x5xf32>
    %163 = stablehlo.dot_general %160, %arg2, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<12x5xf32>) -> tensor<14x12xf32>
    %164 = stablehlo.convert %163 : (tensor<14x12xf32>) -> tensor<14x12xbf16>
    %165 = stablehlo.add %135, %164 : tensor<14x12xbf16>
    return %165, %162, %133, %127 : tensor<14x12xbf16>, tensor<12x5xf32>, tensor<5x12x16xbf16>, tensor<5x16x12xbf16>
  }
  func.func private @argsort(%arg0: tensor<28xi32>) -> tensor<28xi32> {
    %0 = stablehlo.iota dim = 0 : tensor<28xi32>
    %1:2 = "stablehlo.sort"(%arg0, %0) <{dimension = 0 : i64, is_stable = true}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<i32>):
      %2 = stablehlo.compare LT, %arg1, %arg2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %2 : tensor<i1>
    }) : (tensor<28xi32>, tensor<28xi32>) -> (tensor<28xi32>, tensor<28xi32>)
    return %1#1 : tensor<28xi32>
  }
  func.func private @floor_divide(%arg0: tensor<28xi32>, %arg1: tensor<i32>) -> tensor<28xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %2 = stablehlo.divide %arg0, %1 : tensor<28xi32>
    %3 = stablehlo.sign %arg0 : tensor<28xi32>
    %4 = stablehlo.sign %0 : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %6 = stablehlo.compare NE, %3, %5, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %7 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %8 = stablehlo.remainder %arg0, %7 : tensor<28xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %9 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %10 = stablehlo.compare NE, %8, %9, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %11 = stablehlo.and %6, %10 : tensor<28xi1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %12 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %13 = stablehlo.subtract %2, %12 : tensor<28xi32>
    %14 = call @_where(%11, %13, %2) : (tensor<28xi1>, tensor<28xi32>, tensor<28xi32>) -> tensor<28xi32>
    return %14 : tensor<28xi32>
  }
  func.func private @_where(%arg0: tensor<28xi1>, %arg1: tensor<28xi32>, %arg2: tensor<28xi32>) -> tensor<28xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<28xi1>, tensor<28xi32>
    return %0 : tensor<28xi32>
  }
  func.func private @silu(%arg0: tensor<28x16xbf16>) -> (tensor<28x16xbf16>, tensor<28x16xbf16>, tensor<28x16xbf16>) {
    %0 = stablehlo.negate %arg0 : tensor<28x16xbf16>
    %1 = stablehlo.exponential %0 : tensor<28x16xbf16>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<28x16xbf16>
    %3 = stablehlo.add %2, %1 : tensor<28x16xbf16>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<28x16xbf16>
    %5 = stablehlo.divide %4, %3 : tensor<28x16xbf16>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<28x16xbf16>
    %7 = stablehlo.subtract %6, %5 : tensor<28x16xbf16>
    %8 = stablehlo.multiply %5, %7 : tensor<28x16xbf16>
    %9 = stablehlo.multiply %arg0, %5 : tensor<28x16xbf16>
    return %9, %8, %5 : tensor<28x16xbf16>, tensor<28x16xbf16>, tensor<28x16xbf16>
  }
  func.func private @clip(%arg0: tensor<28xi32>, %arg1: tensor<i32>) -> tensor<28xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<28xi32>
    return %2 : tensor<28xi32>
  }
  func.func private @silu_0(%arg0: tensor<28x16xbf16>, %arg1: tensor<28x16xbf16>, %arg2: tensor<28x16xbf16>, %arg3: tensor<28x16xbf16>) -> tensor<28x16xbf16> {
    %0 = stablehlo.multiply %arg2, %arg3 : tensor<28x16xbf16>
    %1 = stablehlo.multiply %arg3, %arg1 : tensor<28x16xbf16>
    %2 = stablehlo.multiply %0, %arg0 : tensor<28x16xbf16>
    %3 = stablehlo.add %1, %2 : tensor<28x16xbf16>
    return %3 : tensor<28x16xbf16>
  }
}
