// input cotangent: normal 0 1
// input x: distinct
// input i: whole -10 10
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<11x5xf32>, %arg1: tensor<7x5xf32>, %arg2: tensor<11xi32>) -> (tensor<7x5xf32> {jax.result_info = "result[0]"}) {
    %0:2 = call @_take(%arg1, %arg2) : (tensor<7x5xf32>, tensor<11xi32>) -> (tensor<11x5xf32>, tensor<11x1xi32>)
    %1 = call @_take_0(%0#1, %arg0) : (tensor<11x1xi32>, tensor<11x5xf32>) -> tensor<7x5xf32>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %2 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<11xi1>
    return %1 : tensor<7x5xf32>
  }
  func.func private @_take(%arg0: tensor<7x5xf32>, %arg1: tensor<11xi32>) -> (tensor<11x5xf32>, tensor<11x1xi32>) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<11xi32>, tensor<11xi32>) -> tensor<11xi1>
    %c_0 = stablehlo.constant dense<7> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<11xi32>
    %4 = call @_where(%1, %3, %arg1) : (tensor<11xi1>, tensor<11xi32>, tensor<11xi32>) -> tensor<11xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<11xi32>) -> tensor<11x1xi32>
    %c_1 = stablehlo.constant dense<6> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<11x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<11x1xi32>, tensor<11x1xi32>) -> tensor<11x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<11x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<11x1xi32>, tensor<11x1xi32>) -> tensor<11x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<11x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [1] : (tensor<11x1xi1>, tensor<i1>) -> tensor<11xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 5>}> : (tensor<7x5xf32>, tensor<11x1xi32>) -> tensor<11x5xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [0] : (tensor<11xi1>) -> tensor<11x5xi1>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<11x5xf32>
    %16 = stablehlo.select %14, %13, %15 : tensor<11x5xi1>, tensor<11x5xf32>
    return %16, %5 : tensor<11x5xf32>, tensor<11x1xi32>
  }
  func.func private @_where(%arg0: tensor<11xi1>, %arg1: tensor<11xi32>, %arg2: tensor<11xi32>) -> tensor<11xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<11xi1>, tensor<11xi32>
    return %0 : tensor<11xi32>
  }
  func.func private @_take_0(%arg0: tensor<11x1xi32>, %arg1: tensor<11x5xf32>) -> tensor<7x5xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<7x5xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<7x5xf32>, tensor<11x1xi32>, tensor<11x5xf32>) -> tensor<7x5xf32>
    return %1 : tensor<7x5xf32>
  }
}
