// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x5xi32>) -> (tensor<7x5xi32> {jax.result_info = "result[0]"}, tensor<7x5xi32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.slice %arg0 [0:6, 0:5] : (tensor<7x5xi32>) -> tensor<6x5xi32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %2 = "stablehlo.scatter"(%arg0, %1, %0) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1], scatter_dims_to_operand_dims = [0]>, unique_indices = true}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      stablehlo.return %arg2 : tensor<i32>
    }) : (tensor<7x5xi32>, tensor<1xi32>, tensor<6x5xi32>) -> tensor<7x5xi32>
    %3 = stablehlo.slice %arg0 [1:7, 0:5] : (tensor<7x5xi32>) -> tensor<6x5xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %5 = "stablehlo.scatter"(%arg0, %4, %3) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1], scatter_dims_to_operand_dims = [0]>, unique_indices = true}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      stablehlo.return %arg2 : tensor<i32>
    }) : (tensor<7x5xi32>, tensor<1xi32>, tensor<6x5xi32>) -> tensor<7x5xi32>
    return %2, %5 : tensor<7x5xi32>, tensor<7x5xi32>
  }
}
