// input a: whole 0 1
// input b: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x1xi1>, %arg1: tensor<7xi1>) -> (tensor<5x7xi1> {jax.result_info = "result[0]"}, tensor<5x7xi1> {jax.result_info = "result[1]"}, tensor<5x7xi1> {jax.result_info = "result[2]"}, tensor<5x7xi1> {jax.result_info = "result[3]"}, tensor<5x7xi1> {jax.result_info = "result[4]"}, tensor<5x7xi1> {jax.result_info = "result[5]"}) {
    %0 = stablehlo.not %arg1 : tensor<7xi1>
    %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<7xi1>) -> tensor<1x7xi1>
    %2 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<5x1xi1>) -> tensor<5x7xi1>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<1x7xi1>) -> tensor<5x7xi1>
    %4 = stablehlo.and %2, %3 : tensor<5x7xi1>
    %5 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<7xi1>) -> tensor<1x7xi1>
    %6 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<5x1xi1>) -> tensor<5x7xi1>
    %7 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<1x7xi1>) -> tensor<5x7xi1>
    %8 = stablehlo.or %6, %7 : tensor<5x7xi1>
    %9 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<7xi1>) -> tensor<1x7xi1>
    %10 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<5x1xi1>) -> tensor<5x7xi1>
    %11 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<1x7xi1>) -> tensor<5x7xi1>
    %12 = stablehlo.xor %10, %11 : tensor<5x7xi1>
    %13 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<7xi1>) -> tensor<1x7xi1>
    %14 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<5x1xi1>) -> tensor<5x7xi1>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1] : (tensor<1x7xi1>) -> tensor<5x7xi1>
    %16 = stablehlo.or %14, %15 : tensor<5x7xi1>
    %17 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<7xi1>) -> tensor<1x7xi1>
    %18 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<5x1xi1>) -> tensor<5x7xi1>
    %19 = stablehlo.broadcast_in_dim %17, dims = [0, 1] : (tensor<1x7xi1>) -> tensor<5x7xi1>
    %20 = stablehlo.and %18, %19 : tensor<5x7xi1>
    %21 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<7xi1>) -> tensor<1x7xi1>
    %22 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<5x1xi1>) -> tensor<5x7xi1>
    %23 = stablehlo.broadcast_in_dim %21, dims = [0, 1] : (tensor<1x7xi1>) -> tensor<5x7xi1>
    %24 = stablehlo.compare GT, %22, %23, UNSIGNED : (tensor<5x7xi1>, tensor<5x7xi1>) -> tensor<5x7xi1>
    return %4, %8, %12, %16, %20, %24 : tensor<5x7xi1>, tensor<5x7xi1>, tensor<5x7xi1>, tensor<5x7xi1>, tensor<5x7xi1>, tensor<5x7xi1>
  }
}
