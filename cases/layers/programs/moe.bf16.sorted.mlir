// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xbf16>, %arg1: tensor<12x5xbf16>, %arg2: tensor<5x12x16xbf16>, %arg3: tensor<5x16x12xbf16>) -> (tensor<14x12xbf16> {jax.result_info = "result[0]"}, tensor<5xi32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<14x12xbf16>) -> tensor<14x12xf32>
    %1 = stablehlo.convert %arg1 : (tensor<12x5xbf16>) -> tensor<12x5xf32>
    %2 = stablehlo.dot_general %0, %1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %5 = stablehlo.maximum %4, %3 : tensor<14xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %8 = stablehlo.subtract %2, %7 : tensor<14x5xf32>
    %9 = stablehlo.exponential %8 : tensor<14x5xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.reduce(%9 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %13 = stablehlo.divide %9, %12 : tensor<14x5xf32>
    %values, %indices = chlo.top_k(%13, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%values init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %17 = stablehlo.divide %values, %16 : tensor<14x2xf32>
    %18 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %19 = call @argsort(%18) : (tensor<28xi32>) -> tensor<28xi32>
    %20 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %21 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %22 = stablehlo.compare LT, %19, %21, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_3 = stablehlo.constant dense<28> : tensor<i32>
    %23 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %24 = stablehlo.add %19, %23 : tensor<28xi32>
    %25 = stablehlo.select %22, %24, %19 : tensor<28xi1>, tensor<28xi32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %27 = "stablehlo.gather"(%20, %26) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xi32>, tensor<28x1xi32>) -> tensor<28xi32>
    %c_4 = stablehlo.constant dense<2> : tensor<i32>
    %28 = call @floor_divide(%19, %c_4) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %29 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %30 = stablehlo.compare LT, %28, %29, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_6 = stablehlo.constant dense<14> : tensor<i32>
    %31 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %32 = stablehlo.add %28, %31 : tensor<28xi32>
    %33 = stablehlo.select %30, %32, %28 : tensor<28xi1>, tensor<28xi32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %35 = "stablehlo.gather"(%arg0, %34) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<14x12xbf16>, tensor<28x1xi32>) -> tensor<28x12xbf16>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %36 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %37 = stablehlo.compare LT, %27, %36, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_8 = stablehlo.constant dense<5> : tensor<i32>
    %38 = stablehlo.broadcast_in_dim %c_8, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %39 = stablehlo.add %27, %38 : tensor<28xi32>
    %40 = stablehlo.select %37, %39, %27 : tensor<28xi1>, tensor<28xi32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %42 = "stablehlo.gather"(%arg2, %41) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12, 16>}> : (tensor<5x12x16xbf16>, tensor<28x1xi32>) -> tensor<28x12x16xbf16>
    %43 = stablehlo.dot_general %35, %42, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x12xbf16>, tensor<28x12x16xbf16>) -> tensor<28x16xbf16>
    %44 = call @silu(%43) : (tensor<28x16xbf16>) -> tensor<28x16xbf16>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %45 = stablehlo.broadcast_in_dim %c_9, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %46 = stablehlo.compare LT, %27, %45, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_10 = stablehlo.constant dense<5> : tensor<i32>
    %47 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %48 = stablehlo.add %27, %47 : tensor<28xi32>
    %49 = stablehlo.select %46, %48, %27 : tensor<28xi1>, tensor<28xi32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %51 = "stablehlo.gather"(%arg3, %50) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 16, 12>}> : (tensor<5x16x12xbf16>, tensor<28x1xi32>) -> tensor<28x16x12xbf16>
    %52 = stablehlo.dot_general %44, %51, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x16xbf16>, tensor<28x16x12xbf16>) -> tensor<28x12xbf16>
    %53 = stablehlo.reshape %17 : (tensor<14x2xf32>) -> tensor<28xf32>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %54 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %55 = stablehlo.compare LT, %19, %54, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_12 = stablehlo.constant dense<28> : tensor<i32>
    %56 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %57 = stablehlo.add %19, %56 : tensor<28xi32>
    %58 = stablehlo.select %55, %57, %19 : tensor<28xi1>, tensor<28xi32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %60 = "stablehlo.gather"(%53, %59) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xf32>, tensor<28x1xi32>) -> tensor<28xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0] : (tensor<28xf32>) -> tensor<28x1xf32>
    %62 = stablehlo.convert %52 : (tensor<28x12xbf16>) -> tensor<28x12xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1] : (tensor<28x1xf32>) -> tensor<28x12xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<28x12xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %65 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %66 = stablehlo.broadcast_in_dim %28, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %67 = "stablehlo.scatter"(%65, %66, %64) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      %79 = stablehlo.add %arg4, %arg5 : tensor<f32>
      stablehlo.return %79 : tensor<f32>
    }) : (tensor<14x12xf32>, tensor<28x1xi32>, tensor<28x12xf32>) -> tensor<14x12xf32>
    %68 = stablehlo.convert %67 : (tensor<14x12xf32>) -> tensor<14x12xbf16>
    %c_14 = stablehlo.constant dense<0> : tensor<i32>
    %69 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %c_15 = stablehlo.constant dense<0> : tensor<i32>
    %70 = call @clip(%27, %c_15) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_16 = stablehlo.constant dense<0> : tensor<i32>
    %71 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %72 = stablehlo.compare LT, %70, %71, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_17 = stablehlo.constant dense<5> : tensor<i32>
    %73 = stablehlo.broadcast_in_dim %c_17, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %74 = stablehlo.add %70, %73 : tensor<28xi32>
    %75 = stablehlo.select %72, %74, %70 : tensor<28xi1>, tensor<28xi32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %c_18 = stablehlo.constant dense<1> : tensor<i32>
    %77 = stablehlo.broadcast_in_dim %c_18, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %78 = "stablehlo.scatter"(%69, %76, %77) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg4: tensor<i32>, %arg5: tensor<i32>):
      %79 = stablehlo.add %arg4, %arg5 : tensor<i32>
      stablehlo.return %79 : tensor<i32>
    }) : (tensor<5xi32>, tensor<28x1xi32>, tensor<28xi32>) -> tensor<5xi32>
    return %68, %78 : tensor<14x12xbf16>, tensor<5xi32>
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
