// input x: normal 0 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x14xf32>) -> (tensor<2x14xf32> {jax.result_info = "result"}) {
    %0 = call @leaky_relu(%arg0) : (tensor<2x14xf32>) -> tensor<2x14xf32>
    return %0 : tensor<2x14xf32>
  }
  func.func private @leaky_relu(%arg0: tensor<2x14xf32>) -> tensor<2x14xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x14xf32>
    %1 = stablehlo.compare GE, %arg0, %0, FLOAT : (tensor<2x14xf32>, tensor<2x14xf32>) -> tensor<2x14xi1>
    %cst_0 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x14xf32>
    %3 = stablehlo.multiply %2, %arg0 : tensor<2x14xf32>
    %4 = call @_where(%1, %arg0, %3) : (tensor<2x14xi1>, tensor<2x14xf32>, tensor<2x14xf32>) -> tensor<2x14xf32>
    return %4 : tensor<2x14xf32>
  }
  func.func private @_where(%arg0: tensor<2x14xi1>, %arg1: tensor<2x14xf32>, %arg2: tensor<2x14xf32>) -> tensor<2x14xf32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<2x14xi1>, tensor<2x14xf32>
    return %0 : tensor<2x14xf32>
  }
}
