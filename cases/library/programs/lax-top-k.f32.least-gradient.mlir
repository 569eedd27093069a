// input cotangent: normal 0 1
// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x3xf32>, %arg1: tensor<2x3x9xf32>) -> (tensor<2x3x9xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.negate %arg1 : tensor<2x3x9xf32>
    %values, %indices = chlo.top_k(%0, k = 3) : tensor<2x3x9xf32> -> (tensor<2x3x3xf32>, tensor<2x3x3xi32>)
    %1 = stablehlo.reshape %indices : (tensor<2x3x3xi32>) -> tensor<2x3x3x1xi32>
    %2 = stablehlo.negate %values : tensor<2x3x3xf32>
    %3 = stablehlo.negate %arg0 : tensor<2x3x3xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x3x9xf32>
    %5 = "stablehlo.scatter"(%4, %1, %3) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 3>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %7 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %7 : tensor<f32>
    }) : (tensor<2x3x9xf32>, tensor<2x3x3x1xi32>, tensor<2x3x3xf32>) -> tensor<2x3x9xf32>
    %6 = stablehlo.negate %5 : tensor<2x3x9xf32>
    return %6 : tensor<2x3x9xf32>
  }
}
