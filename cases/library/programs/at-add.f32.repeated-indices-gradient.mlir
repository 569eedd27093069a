// input cotangent: normal 0 1
// input x: distinct
// input i: whole -10 10
// input y: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x5xf32>, %arg1: tensor<7x5xf32>, %arg2: tensor<11xi32>, %arg3: tensor<11x5xf32>) -> (tensor<7x5xf32> {jax.result_info = "result[0]"}, tensor<11x5xf32> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %1 = stablehlo.compare LT, %arg2, %0, SIGNED : (tensor<11xi32>, tensor<11xi32>) -> tensor<11xi1>
    %c_0 = stablehlo.constant dense<7> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %3 = stablehlo.add %arg2, %2 : tensor<11xi32>
    %4 = stablehlo.select %1, %3, %arg2 : tensor<11xi1>, tensor<11xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<11xi32>) -> tensor<11x1xi32>
    %6 = "stablehlo.scatter"(%arg1, %5, %arg3) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      %19 = stablehlo.add %arg4, %arg5 : tensor<f32>
      stablehlo.return %19 : tensor<f32>
    }) : (tensor<7x5xf32>, tensor<11x1xi32>, tensor<11x5xf32>) -> tensor<7x5xf32>
    %c_1 = stablehlo.constant dense<6> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<11x1xi32>
    %8 = stablehlo.compare GE, %5, %7, SIGNED : (tensor<11x1xi32>, tensor<11x1xi32>) -> tensor<11x1xi1>
    %9 = stablehlo.broadcast_in_dim %c_1, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<11x1xi32>
    %11 = stablehlo.compare LE, %5, %10, SIGNED : (tensor<11x1xi32>, tensor<11x1xi32>) -> tensor<11x1xi1>
    %12 = stablehlo.and %8, %11 : tensor<11x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %13 = stablehlo.reduce(%12 init: %c_3) applies stablehlo.and across dimensions = [1] : (tensor<11x1xi1>, tensor<i1>) -> tensor<11xi1>
    %14 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 5>}> : (tensor<7x5xf32>, tensor<11x1xi32>) -> tensor<11x5xf32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0] : (tensor<11xi1>) -> tensor<11x5xi1>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<11x5xf32>
    %17 = stablehlo.select %15, %14, %16 : tensor<11x5xi1>, tensor<11x5xf32>
    %c_4 = stablehlo.constant dense<false> : tensor<i1>
    %18 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i1>) -> tensor<11xi1>
    return %arg0, %17 : tensor<7x5xf32>, tensor<11x5xf32>
  }
}
