// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xbf16>, %arg1: tensor<12x5xf32>, %arg2: tensor<5x12x16xbf16>, %arg3: tensor<5x16x12xbf16>) -> (tensor<14x12xbf16> {jax.result_info = "result[0]"}, tensor<5xi32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<14x12xbf16>) -> tensor<14x12xf32>
    %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %4 = stablehlo.maximum %3, %2 : tensor<14xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %7 = stablehlo.subtract %1, %6 : tensor<14x5xf32>
    %8 = stablehlo.exponential %7 : tensor<14x5xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.reduce(%8 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %12 = stablehlo.divide %8, %11 : tensor<14x5xf32>
    %values, %indices = chlo.top_k(%12, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.reduce(%values init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %16 = stablehlo.divide %values, %15 : tensor<14x2xf32>
    %17 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %18 = call @argsort(%17) : (tensor<28xi32>) -> tensor<28xi32>
    %19 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %20 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %21 = stablehlo.compare LT, %18, %20, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_3 = stablehlo.constant dense<28> : tensor<i32>
    %22 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %23 = stablehlo.add %18, %22 : tensor<28xi32>
    %24 = stablehlo.select %21, %23, %18 : tensor<28xi1>, tensor<28xi32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %26 = "stablehlo.gather"(%19, %25) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xi32>, tensor<28x1xi32>) -> tensor<28xi32>
    %c_4 = stablehlo.constant dense<2> : tensor<i32>
    %27 = call @floor_divide(%18, %c_4) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %28 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %29 = stablehlo.compare LT, %27, %28, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_6 = stablehlo.constant dense<14> : tensor<i32>
    %30 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %31 = stablehlo.add %27, %30 : tensor<28xi32>
    %32 = stablehlo.select %29, %31, %27 : tensor<28xi1>, tensor<28xi32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %34 = "stablehlo.gather"(%arg0, %33) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<14x12xbf16>, tensor<28x1xi32>) -> tensor<28x12xbf16>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %35 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %36 = stablehlo.compare LT, %26, %35, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_8 = stablehlo.constant dense<5> : tensor<i32>
    %37 = stablehlo.broadcast_in_dim %c_8, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %38 = stablehlo.add %26, %37 : tensor<28xi32>
    %39 = stablehlo.select %36, %38, %26 : tensor<28xi1>, tensor<28xi32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %41 = "stablehlo.gather"(%arg2, %40) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12, 16>}> : (tensor<5x12x16xbf16>, tensor<28x1xi32>) -> tensor<28x12x16xbf16>
    %42 = stablehlo.dot_general %34, %41, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x12xbf16>, tensor<28x12x16xbf16>) -> tensor<28x16xbf16>
    %43 = call @silu(%42) : (tensor<28x16xbf16>) -> tensor<28x16xbf16>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %44 = stablehlo.broadcast_in_dim %c_9, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %45 = stablehlo.compare LT, %26, %44, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_10 = stablehlo.constant dense<5> : tensor<i32>
    %46 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %47 = stablehlo.add %26, %46 : tensor<28xi32>
    %48 = stablehlo.select %45, %47, %26 : tensor<28xi1>, tensor<28xi32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %50 = "stablehlo.gather"(%arg3, %49) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 16, 12>}> : (tensor<5x16x12xbf16>, tensor<28x1xi32>) -> tensor<28x16x12xbf16>
    %51 = stablehlo.dot_general %43, %50, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x16xbf16>, tensor<28x16x12xbf16>) -> tensor<28x12xbf16>
    %52 = stablehlo.reshape %16 : (tensor<14x2xf32>) -> tensor<28xf32>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %53 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %54 = stablehlo.compare LT, %18, %53, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_12 = stablehlo.constant dense<28> : tensor<i32>
    %55 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %56 = stablehlo.add %18, %55 : tensor<28xi32>
    %57 = stablehlo.select %54, %56, %18 : tensor<28xi1>, tensor<28xi32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %59 = "stablehlo.gather"(%52, %58) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xf32>, tensor<28x1xi32>) -> tensor<28xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0] : (tensor<28xf32>) -> tensor<28x1xf32>
    %61 = stablehlo.convert %51 : (tensor<28x12xbf16>) -> tensor<28x12xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1] : (tensor<28x1xf32>) -> tensor<28x12xf32>
    %63 = stablehlo.multiply %61, %62 : tensor<28x12xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %64 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %65 = stablehlo.broadcast_in_dim %27, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %66 = "stablehlo.scatter"(%64, %65, %63) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      %78 = stablehlo.add %arg4, %arg5 : tensor<f32>
      stablehlo.return %78 : tensor<f32>
    }) : (tensor<14x12xf32>, tensor<28x1xi32>, tensor<28x12xf32>) -> tensor<14x12xf32>
    %67 = stablehlo.convert %66 : (tensor<14x12xf32>) -> tensor<14x12xbf16>
    %c_14 = stablehlo.constant dense<0> : tensor<i32>
    %68 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %c_15 = stablehlo.constant dense<0> : tensor<i32>
    %69 = call @clip(%26, %c_15) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_16 = stablehlo.constant dense<0> : tensor<i32>
    %70 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %71 = stablehlo.compare LT, %69, %70, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_17 = stablehlo.constant dense<5> : tensor<i32>
    %72 = stablehlo.broadcast_in_dim %c_17, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %73 = stablehlo.add %69, %72 : tensor<28xi32>
    %74 = stablehlo.select %71, %73, %69 : tensor<28xi1>, tensor<28xi32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %c_18 = stablehlo.constant dense<1> : tensor<i32>
    %76 = stablehlo.broadcast_in_dim %c_18, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %77 = "stablehlo.scatter"(%68, %75, %76) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg4: tensor<i32>, %arg5: tensor<i32>):
      %78 = stablehlo.add %arg4, %arg5 : tensor<i32>
      stablehlo.return %78 : tensor<i32>
    }) : (tensor<5xi32>, tensor<28x1xi32>, tensor<28xi32>) -> tensor<5xi32>
    return %67, %77 : tensor<14x12xbf16>, tensor<5xi32>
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
  func.func private @silu(%arg0: tensor<28x16xbf16>) -> tensor<28x16xbf16> {
    %0 = stablehlo.negate %arg0 : tensor<28x16xbf16>
    %1 = stablehlo.exponential %0 : tensor<28x16xbf16>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<28x16xbf16>
    %3 = stablehlo.add %2, %1 : tensor<28x16xbf16>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<28x16xbf16>
    %5 = stablehlo.divide %4, %3 : tensor<28x16xbf16>
    %6 = stablehlo.multiply %arg0, %5 : tensor<28x16xbf16>
    return %6 : tensor<28x16xbf16>
  }
  func.func private @clip(%arg0: tensor<28xi32>, %arg1: tensor<i32>) -> tensor<28xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<28xi32>
    return %2 : tensor<28xi32>
  }
}
