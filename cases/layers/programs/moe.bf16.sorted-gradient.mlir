// input cotangent: normal 0 1
// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xbf16>, %arg1: tensor<14x12xbf16>, %arg2: tensor<12x5xbf16>, %arg3: tensor<5x12x16xbf16>, %arg4: tensor<5x16x12xbf16>) -> (tensor<14x12xbf16> {jax.result_info = "result[0]"}, tensor<12x5xbf16> {jax.result_info = "result[1]"}, tensor<5x12x16xbf16> {jax.result_info = "result[2]"}, tensor<5x16x12xbf16> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<14x12xbf16>) -> tensor<14x12xf32>
    %1 = stablehlo.convert %arg2 : (tensor<12x5xbf16>) -> tensor<12x5xf32>
    %2 = stablehlo.dot_general %0, %1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %4 = stablehlo.reshape %3 : (tensor<14xf32>) -> tensor<14x1xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %6 = stablehlo.compare EQ, %2, %5, FLOAT : (tensor<14x5xf32>, tensor<14x5xf32>) -> tensor<14x5xi1>
    %7 = stablehlo.convert %6 : (tensor<14x5xi1>) -> tensor<14x5xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %10 = stablehlo.maximum %9, %3 : tensor<14xf32>
    %11 = stablehlo.compare EQ, %3, %10, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %14 = stablehlo.select %11, %12, %13 : tensor<14xi1>, tensor<14xf32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %16 = stablehlo.compare EQ, %15, %10, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_5 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %19 = stablehlo.select %16, %17, %18 : tensor<14xi1>, tensor<14xf32>
    %20 = stablehlo.divide %14, %19 : tensor<14xf32>
    %21 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %23 = stablehlo.subtract %2, %22 : tensor<14x5xf32>
    %24 = stablehlo.exponential %23 : tensor<14x5xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.reduce(%24 init: %cst_7) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %28 = stablehlo.divide %24, %27 : tensor<14x5xf32>
    %29 = stablehlo.multiply %26, %26 : tensor<14x1xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %31 = stablehlo.divide %30, %29 : tensor<14x1xf32>
    %values, %indices = chlo.top_k(%28, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %32 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<14x2x1xi32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %33 = stablehlo.reduce(%values init: %cst_9) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %36 = stablehlo.divide %values, %35 : tensor<14x2xf32>
    %37 = stablehlo.multiply %34, %34 : tensor<14x1xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %38 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %39 = stablehlo.divide %38, %37 : tensor<14x1xf32>
    %40 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %41 = call @argsort(%40) : (tensor<28xi32>) -> tensor<28xi32>
    %42 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %43 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %44 = stablehlo.compare LT, %41, %43, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_11 = stablehlo.constant dense<28> : tensor<i32>
    %45 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %46 = stablehlo.add %41, %45 : tensor<28xi32>
    %47 = stablehlo.select %44, %46, %41 : tensor<28xi1>, tensor<28xi32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %49 = "stablehlo.gather"(%42, %48) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xi32>, tensor<28x1xi32>) -> tensor<28xi32>
    %c_12 = stablehlo.constant dense<2> : tensor<i32>
    %50 = call @floor_divide(%41, %c_12) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_13 = stablehlo.constant dense<0> : tensor<i32>
    %51 = stablehlo.broadcast_in_dim %c_13, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %52 = stablehlo.compare LT, %50, %51, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_14 = stablehlo.constant dense<14> : tensor<i32>
    %53 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %54 = stablehlo.add %50, %53 : tensor<28xi32>
    %55 = stablehlo.select %52, %54, %50 : tensor<28xi1>, tensor<28xi32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %57 = "stablehlo.gather"(%arg1, %56) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<14x12xbf16>, tensor<28x1xi32>) -> tensor<28x12xbf16>
    %c_15 = stablehlo.constant dense<0> : tensor<i32>
    %58 = stablehlo.broadcast_in_dim %c_15, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %59 = stablehlo.compare LT, %49, %58, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_16 = stablehlo.constant dense<5> : tensor<i32>
    %60 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %61 = stablehlo.add %49, %60 : tensor<28xi32>
    %62 = stablehlo.select %59, %61, %49 : tensor<28xi1>, tensor<28xi32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %64 = "stablehlo.gather"(%arg3, %63) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12, 16>}> : (tensor<5x12x16xbf16>, tensor<28x1xi32>) -> tensor<28x12x16xbf16>
    %65 = stablehlo.dot_general %57, %64, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x12xbf16>, tensor<28x12x16xbf16>) -> tensor<28x16xbf16>
    %66:3 = call @silu(%65) : (tensor<28x16xbf16>) -> (tensor<28x16xbf16>, tensor<28x16xbf16>, tensor<28x16xbf16>)
    %c_17 = stablehlo.constant dense<0> : tensor<i32>
    %67 = stablehlo.broadcast_in_dim %c_17, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %68 = stablehlo.compare LT, %49, %67, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_18 = stablehlo.constant dense<5> : tensor<i32>
    %69 = stablehlo.broadcast_in_dim %c_18, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %70 = stablehlo.add %49, %69 : tensor<28xi32>
    %71 = stablehlo.select %68, %70, %49 : tensor<28xi1>, tensor<28xi32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %73 = "stablehlo.gather"(%arg4, %72) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 16, 12>}> : (tensor<5x16x12xbf16>, tensor<28x1xi32>) -> tensor<28x16x12xbf16>
    %74 = stablehlo.dot_general %66#0, %73, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x16xbf16>, tensor<28x16x12xbf16>) -> tensor<28x12xbf16>
    %75 = stablehlo.reshape %36 : (tensor<14x2xf32>) -> tensor<28xf32>
    %c_19 = stablehlo.constant dense<0> : tensor<i32>
    %76 = stablehlo.broadcast_in_dim %c_19, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %77 = stablehlo.compare LT, %41, %76, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_20 = stablehlo.constant dense<28> : tensor<i32>
    %78 = stablehlo.broadcast_in_dim %c_20, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %79 = stablehlo.add %41, %78 : tensor<28xi32>
    %80 = stablehlo.select %77, %79, %41 : tensor<28xi1>, tensor<28xi32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %82 = "stablehlo.gather"(%75, %81) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xf32>, tensor<28x1xi32>) -> tensor<28xf32>
    %83 = stablehlo.broadcast_in_dim %82, dims = [0] : (tensor<28xf32>) -> tensor<28x1xf32>
    %84 = stablehlo.convert %74 : (tensor<28x12xbf16>) -> tensor<28x12xf32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [0, 1] : (tensor<28x1xf32>) -> tensor<28x12xf32>
    %86 = stablehlo.multiply %84, %85 : tensor<28x12xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %87 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %88 = stablehlo.broadcast_in_dim %50, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %89 = "stablehlo.scatter"(%87, %88, %86) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %168 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %168 : tensor<f32>
    }) : (tensor<14x12xf32>, tensor<28x1xi32>, tensor<28x12xf32>) -> tensor<14x12xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %90 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %91 = stablehlo.convert %89 : (tensor<14x12xf32>) -> tensor<14x12xbf16>
    %c_23 = stablehlo.constant dense<0> : tensor<i32>
    %92 = stablehlo.broadcast_in_dim %c_23, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %c_24 = stablehlo.constant dense<0> : tensor<i32>
    %93 = call @clip(%49, %c_24) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_25 = stablehlo.constant dense<0> : tensor<i32>
    %94 = stablehlo.broadcast_in_dim %c_25, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %95 = stablehlo.compare LT, %93, %94, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_26 = stablehlo.constant dense<5> : tensor<i32>
    %96 = stablehlo.broadcast_in_dim %c_26, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %97 = stablehlo.add %93, %96 : tensor<28xi32>
    %98 = stablehlo.select %95, %97, %93 : tensor<28xi1>, tensor<28xi32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %c_27 = stablehlo.constant dense<1> : tensor<i32>
    %100 = stablehlo.broadcast_in_dim %c_27, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %101 = "stablehlo.scatter"(%92, %99, %100) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<i32>, %arg6: tensor<i32>):
      %168 = stablehlo.add %arg5, %arg6 : tensor<i32>
      stablehlo.return %168 : tensor<i32>
    }) : (tensor<5xi32>, tensor<28x1xi32>, tensor<28xi32>) -> tensor<5xi32>
    %102 = stablehlo.convert %arg0 : (tensor<14x12xbf16>) -> tensor<14x12xf32>
    %c_28 = stablehlo.constant dense<13> : tensor<1xi32>
    %c_29 = stablehlo.constant dense<0> : tensor<i32>
    %103 = stablehlo.broadcast_in_dim %c_29, dims = [] : (tensor<i32>) -> tensor<28x1xi32>
    %104 = stablehlo.compare GE, %88, %103, SIGNED : (tensor<28x1xi32>, tensor<28x1xi32>) -> tensor<28x1xi1>
    %105 = stablehlo.broadcast_in_dim %c_28, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<28x1xi32>
    %107 = stablehlo.compare LE, %88, %106, SIGNED : (tensor<28x1xi32>, tensor<28x1xi32>) -> tensor<28x1xi1>
    %108 = stablehlo.and %104, %107 : tensor<28x1xi1>
    %c_30 = stablehlo.constant dense<true> : tensor<i1>
    %109 = stablehlo.reduce(%108 init: %c_30) applies stablehlo.and across dimensions = [1] : (tensor<28x1xi1>, tensor<i1>) -> tensor<28xi1>
    %110 = "stablehlo.gather"(%102, %88) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<14x12xf32>, tensor<28x1xi32>) -> tensor<28x12xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0] : (tensor<28xi1>) -> tensor<28x12xi1>
    %cst_31 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %112 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<28x12xf32>
    %113 = stablehlo.select %111, %110, %112 : tensor<28x12xi1>, tensor<28x12xf32>
    %114 = stablehlo.multiply %84, %113 : tensor<28x12xf32>
    %cst_32 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %115 = stablehlo.reduce(%114 init: %cst_32) applies stablehlo.add across dimensions = [1] : (tensor<28x12xf32>, tensor<f32>) -> tensor<28xf32>
    %116 = stablehlo.reshape %115 : (tensor<28xf32>) -> tensor<28x1xf32>
    %117 = stablehlo.broadcast_in_dim %83, dims = [0, 1] : (tensor<28x1xf32>) -> tensor<28x12xf32>
    %118 = stablehlo.multiply %113, %117 : tensor<28x12xf32>
    %119 = stablehlo.convert %118 : (tensor<28x12xf32>) -> tensor<28x12xbf16>
    %cst_33 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %120 = stablehlo.reduce(%116 init: %cst_33) applies stablehlo.add across dimensions = [1] : (tensor<28x1xf32>, tensor<f32>) -> tensor<28xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %121 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<28xf32>
    %122 = "stablehlo.scatter"(%121, %81, %120) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %168 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %168 : tensor<f32>
    }) : (tensor<28xf32>, tensor<28x1xi32>, tensor<28xf32>) -> tensor<28xf32>
    %123 = stablehlo.reshape %122 : (tensor<28xf32>) -> tensor<14x2xf32>
    %124 = stablehlo.dot_general %119, %66#0, batching_dims = [0] x [0], contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<28x12xbf16>, tensor<28x16xbf16>) -> tensor<28x12x16xbf16>
    %125 = stablehlo.transpose %124, dims = [0, 2, 1] : (tensor<28x12x16xbf16>) -> tensor<28x16x12xbf16>
    %126 = stablehlo.dot_general %119, %73, batching_dims = [0] x [0], contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<28x12xbf16>, tensor<28x16x12xbf16>) -> tensor<28x16xbf16>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %127 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<bf16>) -> tensor<5x16x12xbf16>
    %128 = "stablehlo.scatter"(%127, %72, %125) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<bf16>, %arg6: tensor<bf16>):
      %168 = stablehlo.add %arg5, %arg6 : tensor<bf16>
      stablehlo.return %168 : tensor<bf16>
    }) : (tensor<5x16x12xbf16>, tensor<28x1xi32>, tensor<28x16x12xbf16>) -> tensor<5x16x12xbf16>
    %129 = call @silu_0(%66#1, %66#2, %65, %126) : (tensor<28x16xbf16>, tensor<28x16xbf16>, tensor<28x16xbf16>, tensor<28x16xbf16>) -> tensor<28x16xbf16>
    %130 = stablehlo.dot_general %129, %57, batching_dims = [0] x [0], contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<28x16xbf16>, tensor<28x12xbf16>) -> tensor<28x16x12xbf16>
    %131 = stablehlo.transpose %130, dims = [0, 2, 1] : (tensor<28x16x12xbf16>) -> tensor<28x12x16xbf16>
    %132 = stablehlo.dot_general %129, %64, batching_dims = [0] x [0], contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<28x16xbf16>, tensor<28x12x16xbf16>) -> tensor<28x12xbf16>
    %cst_36 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %133 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<bf16>) -> tensor<5x12x16xbf16>
    %134 = "stablehlo.scatter"(%133, %63, %131) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<bf16>, %arg6: tensor<bf16>):
      %168 = stablehlo.add %arg5, %arg6 : tensor<bf16>
      stablehlo.return %168 : tensor<bf16>
    }) : (tensor<5x12x16xbf16>, tensor<28x1xi32>, tensor<28x12x16xbf16>) -> tensor<5x12x16xbf16>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %135 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<bf16>) -> tensor<14x12xbf16>
    %136 = "stablehlo.scatter"(%135, %56, %132) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<bf16>, %arg6: tensor<bf16>):
      %168 = stablehlo.add %arg5, %arg6 : tensor<bf16>
      stablehlo.return %168 : tensor<bf16>
    }) : (tensor<14x12xbf16>, tensor<28x1xi32>, tensor<28x12xbf16>) -> tensor<14x12xbf16>
    %137 = stablehlo.broadcast_in_dim %39, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %138 = stablehlo.multiply %123, %137 : tensor<14x2xf32>
    %139 = stablehlo.multiply %138, %values : tensor<14x2xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %140 = stablehlo.reduce(%139 init: %cst_38) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %141 = stablehlo.reshape %140 : (tensor<14xf32>) -> tensor<14x1xf32>
    %142 = stablehlo.negate %141 : tensor<14x1xf32>
    %143 = stablehlo.broadcast_in_dim %34, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %144 = stablehlo.divide %123, %143 : tensor<14x2xf32>
    %cst_39 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %145 = stablehlo.reduce(%142 init: %cst_39) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0] : (tensor<14xf32>) -> tensor<14x2xf32>
    %147 = stablehlo.add %144, %146 : tensor<14x2xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %148 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<14x5xf32>
    %149 = "stablehlo.scatter"(%148, %32, %147) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %168 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %168 : tensor<f32>
    }) : (tensor<14x5xf32>, tensor<14x2x1xi32>, tensor<14x2xf32>) -> tensor<14x5xf32>
    %150 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %151 = stablehlo.multiply %149, %150 : tensor<14x5xf32>
    %152 = stablehlo.multiply %151, %24 : tensor<14x5xf32>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %153 = stablehlo.reduce(%152 init: %cst_41) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %154 = stablehlo.reshape %153 : (tensor<14xf32>) -> tensor<14x1xf32>
    %155 = stablehlo.negate %154 : tensor<14x1xf32>
    %156 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %157 = stablehlo.divide %149, %156 : tensor<14x5xf32>
    %cst_42 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %158 = stablehlo.reduce(%155 init: %cst_42) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0] : (tensor<14xf32>) -> tensor<14x5xf32>
    %160 = stablehlo.add %157, %159 : tensor<14x5xf32>
    %161 = stablehlo.multiply %160, %24 : tensor<14x5xf32>
    %162 = stablehlo.dot_general %161, %0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<14x12xf32>) -> tensor<5x12xf32>
    %163 = stablehlo.transpose %162, dims = [1, 0] : (tensor<5x12xf32>) -> tensor<12x5xf32>
    %164 = stablehlo.dot_general %161, %1, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<12x5xf32>) -> tensor<14x12xf32>
    %165 = stablehlo.convert %163 : (tensor<12x5xf32>) -> tensor<12x5xbf16>
    %166 = stablehlo.convert %164 : (tensor<14x12xf32>) -> tensor<14x12xbf16>
    %167 = stablehlo.add %136, %166 : tensor<14x12xbf16>
    return %167, %165, %134, %128 : tensor<14x12xbf16>, tensor<12x5xbf16>, tensor<5x12x16xbf16>, tensor<5x16x12xbf16>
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
