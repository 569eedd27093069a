// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xf32>, %arg1: tensor<12x5xf32>, %arg2: tensor<5x12x16xf32>, %arg3: tensor<5x16x12xf32>) -> (tensor<14x12xf32> {jax.result_info = "result[0]"}, tensor<5xi32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %3 = stablehlo.maximum %2, %1 : tensor<14xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %6 = stablehlo.subtract %0, %5 : tensor<14x5xf32>
    %7 = stablehlo.exponential %6 : tensor<14x5xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %11 = stablehlo.divide %7, %10 : tensor<14x5xf32>
    %values, %indices = chlo.top_k(%11, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.reduce(%values init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %15 = stablehlo.divide %values, %14 : tensor<14x2xf32>
    %16 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %17 = call @argsort(%16) : (tensor<28xi32>) -> tensor<28xi32>
    %18 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<28xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %19 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %20 = stablehlo.compare LT, %17, %19, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_3 = stablehlo.constant dense<28> : tensor<i32>
    %21 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %22 = stablehlo.add %17, %21 : tensor<28xi32>
    %23 = stablehlo.select %20, %22, %17 : tensor<28xi1>, tensor<28xi32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %25 = "stablehlo.gather"(%18, %24) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xi32>, tensor<28x1xi32>) -> tensor<28xi32>
    %c_4 = stablehlo.constant dense<2> : tensor<i32>
    %26 = call @floor_divide(%17, %c_4) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %27 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %28 = stablehlo.compare LT, %26, %27, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_6 = stablehlo.constant dense<14> : tensor<i32>
    %29 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %30 = stablehlo.add %26, %29 : tensor<28xi32>
    %31 = stablehlo.select %28, %30, %26 : tensor<28xi1>, tensor<28xi32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %33 = "stablehlo.gather"(%arg0, %32) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<14x12xf32>, tensor<28x1xi32>) -> tensor<28x12xf32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %34 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %35 = stablehlo.compare LT, %25, %34, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_8 = stablehlo.constant dense<5> : tensor<i32>
    %36 = stablehlo.broadcast_in_dim %c_8, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %37 = stablehlo.add %25, %36 : tensor<28xi32>
    %38 = stablehlo.select %35, %37, %25 : tensor<28xi1>, tensor<28xi32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %40 = "stablehlo.gather"(%arg2, %39) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12, 16>}> : (tensor<5x12x16xf32>, tensor<28x1xi32>) -> tensor<28x12x16xf32>
    %41 = stablehlo.dot_general %33, %40, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x12xf32>, tensor<28x12x16xf32>) -> tensor<28x16xf32>
    %42 = call @silu(%41) : (tensor<28x16xf32>) -> tensor<28x16xf32>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %43 = stablehlo.broadcast_in_dim %c_9, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %44 = stablehlo.compare LT, %25, %43, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_10 = stablehlo.constant dense<5> : tensor<i32>
    %45 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %46 = stablehlo.add %25, %45 : tensor<28xi32>
    %47 = stablehlo.select %44, %46, %25 : tensor<28xi1>, tensor<28xi32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %49 = "stablehlo.gather"(%arg3, %48) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 16, 12>}> : (tensor<5x16x12xf32>, tensor<28x1xi32>) -> tensor<28x16x12xf32>
    %50 = stablehlo.dot_general %42, %49, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<28x16xf32>, tensor<28x16x12xf32>) -> tensor<28x12xf32>
    %51 = stablehlo.reshape %15 : (tensor<14x2xf32>) -> tensor<28xf32>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %52 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %53 = stablehlo.compare LT, %17, %52, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_12 = stablehlo.constant dense<28> : tensor<i32>
    %54 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %55 = stablehlo.add %17, %54 : tensor<28xi32>
    %56 = stablehlo.select %53, %55, %17 : tensor<28xi1>, tensor<28xi32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %58 = "stablehlo.gather"(%51, %57) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<28xf32>, tensor<28x1xi32>) -> tensor<28xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0] : (tensor<28xf32>) -> tensor<28x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1] : (tensor<28x1xf32>) -> tensor<28x12xf32>
    %61 = stablehlo.multiply %50, %60 : tensor<28x12xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %62 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<14x12xf32>
    %63 = stablehlo.broadcast_in_dim %26, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %64 = "stablehlo.scatter"(%62, %63, %61) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      %75 = stablehlo.add %arg4, %arg5 : tensor<f32>
      stablehlo.return %75 : tensor<f32>
    }) : (tensor<14x12xf32>, tensor<28x1xi32>, tensor<28x12xf32>) -> tensor<14x12xf32>
    %c_14 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %c_15 = stablehlo.constant dense<0> : tensor<i32>
    %66 = call @clip(%25, %c_15) : (tensor<28xi32>, tensor<i32>) -> tensor<28xi32>
    %c_16 = stablehlo.constant dense<0> : tensor<i32>
    %67 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %68 = stablehlo.compare LT, %66, %67, SIGNED : (tensor<28xi32>, tensor<28xi32>) -> tensor<28xi1>
    %c_17 = stablehlo.constant dense<5> : tensor<i32>
    %69 = stablehlo.broadcast_in_dim %c_17, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %70 = stablehlo.add %66, %69 : tensor<28xi32>
    %71 = stablehlo.select %68, %70, %66 : tensor<28xi1>, tensor<28xi32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [0] : (tensor<28xi32>) -> tensor<28x1xi32>
    %c_18 = stablehlo.constant dense<1> : tensor<i32>
    %73 = stablehlo.broadcast_in_dim %c_18, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %74 = "stablehlo.scatter"(%65, %72, %73) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg4: tensor<i32>, %arg5: tensor<i32>):
      %75 = stablehlo.add %arg4, %arg5 : tensor<i32>
      stablehlo.return %75 : tensor<i32>
    }) : (tensor<5xi32>, tensor<28x1xi32>, tensor<28xi32>) -> tensor<5xi32>
    return %64, %74 : tensor<14x12xf32>, tensor<5xi32>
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
  func.func private @silu(%arg0: tensor<28x16xf32>) -> tensor<28x16xf32> {
    %0 = stablehlo.negate %arg0 : tensor<28x16xf32>
    %1 = stablehlo.exponential %0 : tensor<28x16xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<28x16xf32>
    %3 = stablehlo.add %2, %1 : tensor<28x16xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<28x16xf32>
    %5 = stablehlo.divide %4, %3 : tensor<28x16xf32>
    %6 = stablehlo.multiply %arg0, %5 : tensor<28x16xf32>
    return %6 : tensor<28x16xf32>
  }
  func.func private @clip(%arg0: tensor<28xi32>, %arg1: tensor<i32>) -> tensor<28xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<28xi32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<28xi32>
    return %2 : tensor<28xi32>
  }
}
