// input x: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x7xf32>) -> (tensor<i32> {jax.result_info = "result[0]"}, tensor<7xi32> {jax.result_info = "result[1]"}) {
    %0 = call @count_nonzero(%arg0) : (tensor<5x7xf32>) -> tensor<i32>
    %1 = call @count_nonzero_0(%arg0) : (tensor<5x7xf32>) -> tensor<7xi32>
    return %0, %1 : tensor<i32>, tensor<7xi32>
  }
  func.func private @count_nonzero(%arg0: tensor<5x7xf32>) -> tensor<i32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5x7xf32>
    %1 = stablehlo.compare NE, %arg0, %0, FLOAT : (tensor<5x7xf32>, tensor<5x7xf32>) -> tensor<5x7xi1>
    %2 = stablehlo.convert %1 : (tensor<5x7xi1>) -> tensor<5x7xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.reduce(%2 init: %c) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x7xi32>, tensor<i32>) -> tensor<i32>
    return %3 : tensor<i32>
  }
  func.func private @count_nonzero_0(%arg0: tensor<5x7xf32>) -> tensor<7xi32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5x7xf32>
    %1 = stablehlo.compare NE, %arg0, %0, FLOAT : (tensor<5x7xf32>, tensor<5x7xf32>) -> tensor<5x7xi1>
    %2 = stablehlo.convert %1 : (tensor<5x7xi1>) -> tensor<5x7xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.reduce(%2 init: %c) applies stablehlo.add across dimensions = [0] : (tensor<5x7xi32>, tensor<i32>) -> tensor<7xi32>
    return %3 : tensor<7xi32>
  }
}
