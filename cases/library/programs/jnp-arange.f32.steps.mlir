// input x: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9xf32>) -> (tensor<9xf32> {jax.result_info = "result[0]"}, tensor<9xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.iota dim = 0 : tensor<9xf32>
    %1 = stablehlo.add %arg0, %0 : tensor<9xf32>
    %2 = stablehlo.iota dim = 0 : tensor<9xf32>
    %cst = stablehlo.constant dense<-3.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<9xf32>
    %4 = stablehlo.multiply %3, %2 : tensor<9xf32>
    %cst_0 = stablehlo.constant dense<2.000000e+01> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<9xf32>
    %6 = stablehlo.add %5, %4 : tensor<9xf32>
    %7 = stablehlo.multiply %arg0, %6 : tensor<9xf32>
    return %1, %7 : tensor<9xf32>, tensor<9xf32>
  }
}
