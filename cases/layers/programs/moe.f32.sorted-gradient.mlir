// input cotangent: normal 0 1
// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xf32>, %arg1: tensor<14x12xf32>, %arg2: tensor<12x5xf32>, %arg3: tensor<5x12x16xf32>, %arg4: tensor<5x16x12xf32>) -> (tensor<14x12xf32> {jax.result_info = "result[0]"}, tensor<12x5xf32> {jax.result_info = "result[1]"}, tensor<5x12x16xf32> {jax.result_info = "result[2]"}, tensor<5x16x12xf32> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %2 = stablehlo.reshape %1 : (tensor<14xf32>) -> tensor<14x1xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %4 = stablehlo.compare EQ, %0, %3, FLOAT : (tensor<14x5xf32>, tensor<14x5xf32>) -> tensor<14x5xi1>
    %5 = stablehlo.convert %4 : (tensor<14x5xi1>) -> tensor<14x5xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%5 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %8 = stablehlo.maximum %7, %1 : tensor<14xf32>
    %9 = stablehlo.compare EQ, %1, %8, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %12 = stablehlo.select %9, %10, %11 : tensor<14xi1>, tensor<14xf32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %14 = stablehlo.compare EQ, %13, %8, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_5 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %17 = stablehlo.select %14, %15, %16 : tensor<14xi1>, tensor<14xf32>
    %18 = stablehlo.divide %12, %17 : tensor<14xf32>
    %19 = stablehlo.broadcast_in_dim %8, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %21 = stablehlo.subtract %0, %20 : tensor<14x5xf32>
    %22 = stablehlo.exponential %21 : tensor<14x5xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %23 = stablehlo.reduce(%22 init: %cst_7) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %26 = stablehlo.divide %22, %25 : tensor<14x5xf32>
    %27 = stablehlo.multiply %24, %24 : tensor<14x1xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %28 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %29 = stablehlo.divide %28, %27 : tensor<14x1xf32>
    %values, %indices = chlo.top_k(%26, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %30 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<14x2x1xi32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.reduce(%values init: %cst_9) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %34 = stablehlo.divide %values, %33 : tensor<14x2xf32>
    %35 = stablehlo.multiply %32, %32 : tensor<14x1xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %36 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %37 = stablehlo.divide %36, %35 : tensor<14x1xf32>
    %38 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %39 = call @argsort(%38) : (tensor<28xi32>) -> tensor<28xi32>
    %40 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %41 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %42 = stablehlo.compare LT, %39, %41, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_11 = stablehlo.constant dense<28> : tensor<i32>
    %43 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %44 = stablehlo.add %39, %43 : tensor<28xi32>
    %45 = stablehlo.select %42, %44, %39 : tensor<28xi1>, tensor<28xi32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %47 = "stablehlo.gather"(%40, %46) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xi32>, tensor<28x1xi32>) -> tensor<28xi32>
    %c_12 = stablehlo.constant dense<2> : tensor<i32>
    %48 = call @floor_divide(%39, %c_12) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_13 = stablehlo.constant dense<0> : tensor<i32>
    %49 = stablehlo.broadcast_in_dim %c_13, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %50 = stablehlo.compare LT, %48, %49, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_14 = stablehlo.constant dense<14> : tensor<i32>
    %51 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %52 = stablehlo.add %48, %51 : tensor<28xi32>
    %53 = stablehlo.select %50, %52, %48 : tensor<28xi1>, tensor<28xi32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %55 = "stablehlo.gather"(%arg1, %54) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<14x12xf32>, tensor<28x1xi32>) -> tensor<28x12xf32>
    %c_15 = stablehlo.constant dense<0> : tensor<i32>
    %56 = stablehlo.broadcast_in_dim %c_15, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %57 = stablehlo.compare LT, %47, %56, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_16 = stablehlo.constant dense<5> : tensor<i32>
    %58 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %59 = stablehlo.add %47, %58 : tensor<28xi32>
    %60 = stablehlo.select %57, %59, %47 : tensor<28xi1>, tensor<28xi32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %62 = "stablehlo.gather"(%arg3, %61) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12, 16>}> : (tensor<5x12x16xf32>, tensor<28x1xi32>) -> tensor<28x12x16xf32>
    %63 = stablehlo.dot_general %55, %62, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x12xf32>, tensor<28x12x16xf32>) -> tensor<28x16xf32>
    %64:3 = call @silu(%63) : (tensor<28x16xf32>) -> (tensor<28x16xf32>, tensor<28x16xf32>, tensor<28x16xf32>)
    %c_17 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.broadcast_in_dim %c_17, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %66 = stablehlo.compare LT, %47, %65, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_18 = stablehlo.constant dense<5> : tensor<i32>
    %67 = stablehlo.broadcast_in_dim %c_18, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %68 = stablehlo.add %47, %67 : tensor<28xi32>
    %69 = stablehlo.select %66, %68, %47 : tensor<28xi1>, tensor<28xi32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %71 = "stablehlo.gather"(%arg4, %70) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 16, 12>}> : (tensor<5x16x12xf32>, tensor<28x1xi32>) -> tensor<28x16x12xf32>
    %72 = stablehlo.dot_general %64#0, %71, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x16xf32>, tensor<28x16x12xf32>) -> tensor<28x12xf32>
    %73 = stablehlo.reshape %34 : (tensor<14x2xf32>) -> tensor<28xf32>
    %c_19 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.broadcast_in_dim %c_19, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %75 = stablehlo.compare LT, %39, %74, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_20 = stablehlo.constant dense<28> : tensor<i32>
    %76 = stablehlo.broadcast_in_dim %c_20, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %77 = stablehlo.add %39, %76 : tensor<28xi32>
    %78 = stablehlo.select %75, %77, %39 : tensor<28xi1>, tensor<28xi32>
    %79 = stablehlo.broadcast_in_dim %78, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %80 = "stablehlo.gather"(%73, %79) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xf32>, tensor<28x1xi32>) -> tensor<28xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [0] : (tensor<28xf32>) -> tensor<28x1xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [0, 1] : (tensor<28x1xf32>) -> tensor<28x12xf32>
    %83 = stablehlo.multiply %72, %82 : tensor<28x12xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %84 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %85 = stablehlo.broadcast_in_dim %48, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %86 = "stablehlo.scatter"(%84, %85, %83) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %160 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %160 : tensor<f32>
    }) : (tensor<14x12xf32>, tensor<28x1xi32>, tensor<28x12xf32>) -> tensor<14x12xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %87 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %c_23 = stablehlo.constant dense<0> : tensor<i32>
    %88 = stablehlo.broadcast_in_dim %c_23, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %c_24 = stablehlo.constant dense<0> : tensor<i32>
    %89 = call @clip(%47, %c_24) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_25 = stablehlo.constant dense<0> : tensor<i32>
    %90 = stablehlo.broadcast_in_dim %c_25, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %91 = stablehlo.compare LT, %89, %90, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_26 = stablehlo.constant dense<5> : tensor<i32>
    %92 = stablehlo.broadcast_in_dim %c_26, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %93 = stablehlo.add %89, %92 : tensor<28xi32>
    %94 = stablehlo.select %91, %93, %89 : tensor<28xi1>, tensor<28xi32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %c_27 = stablehlo.constant dense<1> : tensor<i32>
    %96 = stablehlo.broadcast_in_dim %c_27, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %97 = "stablehlo.scatter"(%88, %95, %96) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<i32>, %arg6: tensor<i32>):
      %160 = stablehlo.add %arg5, %arg6 : tensor<i32>
      stablehlo.return %160 : tensor<i32>
    }) : (tensor<5xi32>, tensor<28x1xi32>, tensor<28xi32>) -> tensor<5xi32>
    %c_28 = stablehlo.constant dense<13> : tensor<1xi32>
    %c_29 = stablehlo.constant dense<0> : tensor<i32>
    %98 = stablehlo.broadcast_in_dim %c_29, dims = [] : (tensor<i32>) -> tensor<28x1xi32>
    %99 = stablehlo.compare GE, %85, %98, SIGNED : (tensor<28x1xi32>, tensor<28x1xi32>) -> tensor<28x1xi1>
    %100 = stablehlo.broadcast_in_dim %c_28, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<28x1xi32>
    %102 = stablehlo.compare LE, %85, %101, SIGNED : (tensor<28x1xi32>, tensor<28x1xi32>) -> tensor<28x1xi1>
    %103 = stablehlo.and %99, %102 : tensor<28x1xi1>
    %c_30 = stablehlo.constant dense<true> : tensor<i1>
    %104 = stablehlo.reduce(%103 init: %c_30) applies stablehlo.and across dimensions = [1] : (tensor<28x1xi1>, tensor<i1>) -> tensor<28xi1>
    %105 = "stablehlo.gather"(%arg0, %85) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<14x12xf32>, tensor<28x1xi32>) -> tensor<28x12xf32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [0] : (tensor<28xi1>) -> tensor<28x12xi1>
    %cst_31 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %107 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<28x12xf32>
    %108 = stablehlo.select %106, %105, %107 : tensor<28x12xi1>, tensor<28x12xf32>
    %109 = stablehlo.multiply %72, %108 : tensor<28x12xf32>
    %cst_32 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %110 = stablehlo.reduce(%109 init: %cst_32) applies stablehlo.add across dimensions = [1] : (tensor<28x12xf32>, tensor<f32>) -> tensor<28xf32>
    %111 = stablehlo.reshape %110 : (tensor<28xf32>) -> tensor<28x1xf32>
    %112 = stablehlo.broadcast_in_dim %81, dims = [0, 1] : (tensor<28x1xf32>) -> tensor<28x12xf32>
    %113 = stablehlo.multiply %108, %112 : tensor<28x12xf32>
    %cst_33 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %114 = stablehlo.reduce(%111 init: %cst_33) applies stablehlo.add across dimensions = [1] : (tensor<28x1xf32>, tensor<f32>) -> tensor<28xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %115 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<28xf32>
    %116 = "stablehlo.scatter"(%115, %79, %114) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %160 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %160 : tensor<f32>
    }) : (tensor<28xf32>, tensor<28x1xi32>, tensor<28xf32>) -> tensor<28xf32>
    %117 = stablehlo.reshape %116 : (tensor<28xf32>) -> tensor<14x2xf32>
    %118 = stablehlo.dot_general %113, %64#0, batching_dims = [0] x [0], contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<28x12xf32>, tensor<28x16xf32>) -> tensor<28x12x16xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 1] : (tensor<28x12x16xf32>) -> tensor<28x16x12xf32>
    %120 = stablehlo.dot_general %113, %71, batching_dims = [0] x [0], contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<28x12xf32>, tensor<28x16x12xf32>) -> tensor<28x16xf32>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %121 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<5x16x12xf32>
    %122 = "stablehlo.scatter"(%121, %70, %119) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %160 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %160 : tensor<f32>
    }) : (tensor<5x16x12xf32>, tensor<28x1xi32>, tensor<28x16x12xf32>) -> tensor<5x16x12xf32>
    %123 = call @silu_0(%64#1, %64#2, %63, %120) : (tensor<28x16xf32>, tensor<28x16xf32>, tensor<28x16xf32>, tensor<28x16xf32>) -> tensor<28x16xf32>
    %124 = stablehlo.dot_general %123, %55, batching_dims = [0] x [0], contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<28x16xf32>, tensor<28x12xf32>) -> tensor<28x16x12xf32>
    %125 = stablehlo.transpose %124, dims = [0, 2, 1] : (tensor<28x16x12xf32>) -> tensor<28x12x16xf32>
    %126 = stablehlo.dot_general %123, %62, batching_dims = [0] x [0], contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<28x16xf32>, tensor<28x12x16xf32>) -> tensor<28x12xf32>
    %cst_36 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %127 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<5x12x16xf32>
    %128 = "stablehlo.scatter"(%127, %61, %125) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %160 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %160 : tensor<f32>
    }) : (tensor<5x12x16xf32>, tensor<28x1xi32>, tensor<28x12x16xf32>) -> tensor<5x12x16xf32>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %129 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %130 = "stablehlo.scatter"(%129, %54, %126) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %160 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %160 : tensor<f32>
    }) : (tensor<14x12xf32>, tensor<28x1xi32>, tensor<28x12xf32>) -> tensor<14x12xf32>
    %131 = stablehlo.broadcast_in_dim %37, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %132 = stablehlo.multiply %117, %131 : tensor<14x2xf32>
    %133 = stablehlo.multiply %132, %values : tensor<14x2xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %134 = stablehlo.reduce(%133 init: %cst_38) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %135 = stablehlo.reshape %134 : (tensor<14xf32>) -> tensor<14x1xf32>
    %136 = stablehlo.negate %135 : tensor<14x1xf32>
    %137 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %138 = stablehlo.divide %117, %137 : tensor<14x2xf32>
    %cst_39 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %139 = stablehlo.reduce(%136 init: %cst_39) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [0] : (tensor<14xf32>) -> tensor<14x2xf32>
    %141 = stablehlo.add %138, %140 : tensor<14x2xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %142 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<14x5xf32>
    %143 = "stablehlo.scatter"(%142, %30, %141) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %160 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %160 : tensor<f32>
    }) : (tensor<14x5xf32>, tensor<14x2x1xi32>, tensor<14x2xf32>) -> tensor<14x5xf32>
    %144 = stablehlo.broadcast_in_dim %29, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %145 = stablehlo.multiply %143, %144 : tensor<14x5xf32>
    %146 = stablehlo.multiply %145, %22 : tensor<14x5xf32>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %147 = stablehlo.reduce(%146 init: %cst_41) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %148 = stablehlo.reshape %147 : (tensor<14xf32>) -> tensor<14x1xf32>
    %149 = stablehlo.negate %148 : tensor<14x1xf32>
    %150 = stablehlo.broadcast_in_dim %24, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %151 = stablehlo.divide %143, %150 : tensor<14x5xf32>
    %cst_42 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %152 = stablehlo.reduce(%149 init: %cst_42) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0] : (tensor<14xf32>) -> tensor<14x5xf32>
    %154 = stablehlo.add %151, %153 : tensor<14x5xf32>
    %155 = stablehlo.multiply %154, %22 : tensor<14x5xf32>
    %156 = stablehlo.dot_general %155, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<14x12xf32>) -> tensor<5x12xf32>
    %157 = stablehlo.transpose %156, dims = [1, 0] : (tensor<5x12xf32>) -> tensor<12x5xf32>
    %158 = stablehlo.dot_general %155, %arg2, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<12x5xf32>) -> tensor<14x12xf32>
    %159 = stablehlo.add %130, %158 : tensor<14x12xf32>
    return %159, %157, %128, %122 : tensor<14x12xf32>, tensor<12x5xf32>, tensor<5x12x16xf32>, tensor<5x16x12xf32>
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
  func.func private @silu(%arg0: tensor<28x16xf32>) -> (tensor<28x16xf32>, tensor<28x16xf32>, tensor<28x16xf32>) {
    %0 = stablehlo.negate %arg0 : tensor<28x16xf32>
    %1 = stablehlo.exponential %0 : tensor<28x16xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<28x16xf32>
    %3 = stablehlo.add %2, %1 : tensor<28x16xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<28x16xf32>
    %5 = stablehlo.divide %4, %3 : tensor<28x16xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<28x16xf32>
    %7 = stablehlo.subtract %6, %5 : tensor<28x16xf32>
    %8 = stablehlo.multiply %5, %7 : tensor<28x16xf32>
    %9 = stablehlo.multiply %arg0, %5 : tensor<28x16xf32>
    return %9, %8, %5 : tensor<28x16xf32>, tensor<28x16xf32>, tensor<28x16xf32>
  }
  func.func private @clip(%arg0: tensor<28xi32>, %arg1: tensor<i32>) -> tensor<28xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<28xi32>
    return %2 : tensor<28xi32>
  }
  func.func private @silu_0(%arg0: tensor<28x16xf32>, %arg1: tensor<28x16xf32>, %arg2: tensor<28x16xf32>, %arg3: tensor<28x16xf32>) -> tensor<28x16xf32> {
    %0 = stablehlo.multiply %arg2, %arg3 : tensor<28x16xf32>
    %1 = stablehlo.multiply %arg3, %arg1 : tensor<28x16xf32>
    %2 = stablehlo.multiply %0, %arg0 : tensor<28x16xf32>
    %3 = stablehlo.add %1, %2 : tensor<28x16xf32>
    return %3 : tensor<28x16xf32>
  }
}
